import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { COLOR_VALUES, colorOf } from '../../tiles/colors';
import { tileOf } from '../../tiles/tile';
import { Hen } from '../../ui/art/Hen';
import { Thing } from '../../ui/art/Thing';
import { classes } from '../../ui/classes';
import { brightValue } from '../../ui/theme/bright';
import tile from '../../ui/tile/Domino.module.css';
import { useHens } from '../runner/useHens';
import { isSlot, pipKeys, type Card, type Face, type Pip } from './faces';
import { TOGETHER } from './lesson';
import styles from './PipCard.module.css';

export interface PipCardProps {
  card: Card;
  /** The pips that a lesson has lit. A face with one of them shows its pips, whatever lay over them. */
  lit?: readonly string[];
  /** Covers are lifted, and gaps filled. */
  open?: boolean;
  /** Covers are lifted, but gaps stay. */
  lifted?: boolean;
  /** In the yard, this hen sits on a covered face. */
  hen?: number;
  /** Without thickness or pictures, for paper. */
  flat?: boolean;
}

/** A drawing leaves more of its square empty than a pip does. */
const THING_SIZE = 2.7;
/** A white egg would be lost on a tile. */
const BROWN_EGG = '#cf8440';

/** A pip around the origin. Its ring is both dark and bright, so that it shows on any face and round any color. */
export function PipShape({
  pip: { r, color },
  thing,
  ringed,
}: { pip: Pip; ringed?: boolean } & Pick<Face, 'thing'>): ReactNode {
  const { palette, brightPips } = useSettings();
  const drawn = useHens() && brightPips === 'off' && thing;
  const size = r * THING_SIZE;
  const fill = brightPips === 'off' ? COLOR_VALUES[colorOf(color, palette) ?? 'black'] : brightValue(brightPips);
  return (
    <g data-pip="">
      {ringed && <circle className={styles.ring} r={r * 1.5} strokeWidth={r * 0.22} />}
      {ringed && <circle className={styles.halo} r={r * 1.16} />}
      {drawn ? (
        <Thing
          name={thing}
          color={thing === 'egg' ? BROWN_EGG : undefined}
          x={-size / 2}
          y={-size / 2}
          width={size}
          height={size}
        />
      ) : (
        <circle className={tile.pips} r={r} fill={fill} />
      )}
    </g>
  );
}

interface FaceProps extends Omit<PipCardProps, 'card'> {
  face: Face;
  keys: readonly string[];
}

/** In a lesson, pips still to come are faint, and the one being counted swells and lies on top. */
function Pips({ face: { pips, thing }, keys, lit = [], flat }: FaceProps): ReactNode {
  const counting = keys.indexOf(lit.at(-1) ?? '');
  const drawn = (pip: Pip, at: number, className?: string | false): ReactNode => (
    <g key={at} transform={`translate(${pip.x} ${pip.y})`}>
      <g className={classes(className)}>
        <PipShape pip={pip} thing={flat ? undefined : thing} ringed={at === counting} />
      </g>
    </g>
  );
  return [
    ...pips.map(
      (pip, at) => at !== counting && drawn(pip, at, counting >= 0 && !lit.includes(keys[at] ?? '') && styles.waiting),
    ),
    pips[counting] && drawn(pips[counting], counting, styles.counted),
  ];
}

function Frame(): ReactNode {
  const square = { x: -0.5, y: -0.5, width: 1, height: 1, rx: 0.14, fill: 'none' };
  return (
    <>
      <rect {...square} stroke="#000" strokeWidth={0.11} />
      <rect {...square} stroke="var(--accent)" strokeWidth={0.065} />
    </>
  );
}

function Cover({ lifted, hen, flat }: Pick<PipCardProps, 'lifted' | 'hen' | 'flat'>): ReactNode {
  const sitting = useSettings().look === 'playful' && !flat && hen !== undefined;
  return (
    <>
      <g className={styles.cover} data-lifted={lifted || undefined}>
        <rect className={tile.back} x={-0.46} y={-0.46} width={0.92} height={0.92} rx={0.12} />
        {!sitting && (
          <path
            className={styles.query}
            d="M-0.13-0.11a0.13 0.13 0 1 1 0.19 0.115q-0.06 0.035-0.06 0.1M0 0.235v0.001"
          />
        )}
      </g>
      {sitting && (
        <g className={styles.sitter} data-lifted={lifted || undefined}>
          <Hen hen={hen} mood={lifted ? 'happy' : 'idle'} x={-0.5} y={-0.54} width={1} height={1} />
        </g>
      )}
    </>
  );
}

function FaceShape(props: FaceProps): ReactNode {
  const { face, keys, lit = [], open, lifted, hen, flat } = props;
  const { brightPips } = useSettings();
  const taught = keys.some((key) => lit.includes(key));
  const seen = open || taught || !(face.gap || (face.covered && !lifted));
  const ink = brightPips === 'off' ? COLOR_VALUES.black : brightValue(brightPips);
  const content =
    face.numeral === undefined || taught ? (
      <Pips {...props} />
    ) : (
      <text className={styles.numeral} transform="scale(0.01)" y={28} fill={ink}>
        {face.numeral}
      </text>
    );
  return (
    <>
      {face.gap && !seen && <rect className={styles.gap} x={-0.4} y={-0.4} width={0.8} height={0.8} rx={0.1} />}
      {taught && lit.at(-1) === TOGETHER && <Frame />}
      {seen && <g className={classes(face.gap && open && styles.filling)}>{content}</g>}
      {face.covered && <Cover lifted={seen} hen={hen} flat={flat} />}
    </>
  );
}

/** A card for use inside an `<svg>`: one unit a face, around the origin. It has pips whatever the tile face is set to. */
export function PipCardShape({ card, ...look }: PipCardProps): ReactNode {
  const { brightPips } = useSettings();
  const { faces } = card;
  const { open, lifted, flat, lit } = look;
  const [first, second] = faces;
  const body = { x: 0.01 - faces.length / 2, width: faces.length - 0.02, height: 0.98, rx: 0.14 };
  const faceUp = faces.every(
    ({ covered, gap, numeral }) => numeral === undefined && (open || !(gap || (covered && !lifted))),
  );
  if (isSlot(card) && !open && !pipKeys(card).some((key) => lit?.includes(key)))
    return <rect className={styles.slot} y={-0.49} {...body} />;
  return (
    <g
      className={classes(brightPips !== 'off' && tile.dark)}
      data-tile={second && faceUp ? tileOf(first.pips.length, second.pips.length).id : undefined}
    >
      {!flat && <rect className={tile.side} y={-0.43} {...body} />}
      <rect className={tile.face} y={-0.49} {...body} />
      {second && <path className={tile.divider} d="M0 -0.39V0.39" />}
      {faces.map((face, at) => (
        <g key={at} transform={`translate(${at - (faces.length - 1) / 2} 0)`} data-face="">
          <FaceShape face={face} keys={pipKeys(card, at)} {...look} />
        </g>
      ))}
    </g>
  );
}

/** A card that fills the box it is given. */
export function PipCard(props: PipCardProps): ReactNode {
  const width = props.card.faces.length;
  return (
    <svg className={tile.box} viewBox={`${-width / 2} -0.5 ${width} 1`} aria-hidden>
      <PipCardShape {...props} />
    </svg>
  );
}
