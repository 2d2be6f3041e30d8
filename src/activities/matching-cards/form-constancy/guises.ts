import type { Random } from '../../../tiles/random';
import { span } from '../../boards/counts';
import type { ConstancyDials } from './levels';

const MATERIALS = ['ivory', 'wood', 'stone', 'outline'] as const;
const PIP_SHAPES = ['round', 'square', 'star', 'cross'] as const;

/** How a tile appears, which is all that may differ between it and the model. */
export interface Guise {
  /** Beside the largest choice, which is 1. */
  readonly scale: number;
  /** Degrees clockwise. */
  readonly angle: number;
  /** Degrees by which it slants, as a tile does that is seen from low down and to one side. */
  readonly slant: number;
  readonly material: (typeof MATERIALS)[number];
  readonly pips: (typeof PIP_SHAPES)[number];
}

type Style = Pick<Guise, 'material' | 'pips'>;

export const LARGER = 1.25;
/** Two or three choices are big enough to vary widely, and for the model to be smaller than any. More are not. */
const SCALES = {
  few: { model: [0.6, LARGER], choices: [0.72, 1, 0.86] },
  many: { model: [LARGER], choices: [0.82, 1, 0.91] },
};
const SLANTS = [-26, 26, -18, 18];
const ANGLES: Record<ConstancyDials['rotation'], readonly number[]> = {
  none: [0],
  half: [180],
  quarter: [-90, 90, 180],
  any: [-150, -125, -60, -35, 35, 60, 125, 150],
};

/** As many as are wanted, with none twice until each has come once. */
function spread<Value>(values: readonly Value[], count: number, random: Random): Value[] {
  const order = random.shuffle(values);
  return random.shuffle(span(0, count - 1).map((at) => order[at % order.length] as Value));
}

/** The model's style, and then the choices'. Some share its material or its pips, but none both. */
function dealStyles({ styles, tiles }: ConstancyDials, random: Random): Style[] {
  if (styles === 'same') return span(0, tiles).map(() => ({ material: 'ivory', pips: 'round' }));
  const materials = random.shuffle(MATERIALS.filter((material) => styles === 'all' || material !== 'outline'));
  const [material, ...otherMaterials] = materials as [Guise['material'], ...Guise['material'][]];
  if (styles === 'materials')
    return [material, ...spread(otherMaterials, tiles, random)].map((one) => ({ material: one, pips: 'round' }));

  const [pips, ...otherPips] = random.shuffle(PIP_SHAPES) as [Guise['pips'], ...Guise['pips'][]];
  const shapes = spread(otherPips, tiles, random);
  const choices = spread(otherMaterials, tiles, random).map((other, at) => ({
    material: at === 0 ? material : other,
    pips: at === 1 ? pips : (shapes[at] as Guise['pips']),
  }));
  return [{ material, pips }, ...random.shuffle(choices)];
}

/**
 * Guises are dealt without knowing which choice is right, so neither being like the model nor being unlike it tells.
 * Every choice differs from the model in each way that the dials ask for.
 */
export function dealGuises(dials: ConstancyDials, random: Random): { modelGuise: Guise; guises: Guise[] } {
  const { tiles, resized, rotation, tilted } = dials;
  const [modelStyle, ...styles] = dealStyles(dials, random) as [Style, ...Style[]];
  const sizes = SCALES[tiles <= 3 ? 'few' : 'many'];
  const scales = spread(resized ? sizes.choices.slice(0, Math.max(2, tiles)) : [1], tiles, random);
  const angles = spread(ANGLES[rotation], tiles, random);
  const slants = spread(tilted ? SLANTS : [0], tiles, random);
  return {
    modelGuise: { ...modelStyle, scale: resized ? random.pick(sizes.model) : 1, angle: 0, slant: 0 },
    guises: styles.map((style, at) => ({
      ...style,
      scale: scales[at] as number,
      angle: angles[at] as number,
      slant: slants[at] as number,
    })),
  };
}
