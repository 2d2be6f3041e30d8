import type { Random } from '../../../tiles/random';
import { hasNumber, pipTotal, sameTile, tileSet, type Tile } from '../../../tiles/tile';
import { span } from '../../boards/counts';
import { usualPattern, type Face, type Pattern } from './patterns';
import {
  gather,
  IN_FULL_VIEW,
  mirrorImages,
  otherFigures,
  withOnePipMoved,
  type VariantsWanted,
  type View,
} from './variants';

/** How near the tiles are: nothing shared, a half shared, one pip more or fewer, mirrored, or one pip out of place. */
export const LIKENESSES = ['unlike', 'half', 'close', 'mirrored', 'moved'] as const;
export const TILE_COUNTS = [1, 2, 3, 4, 6, 9] as const;
/** Above six, a half has too few empty cells for its pips to lie in many ways. */
export const RANGES = [3, 4, 5, 6] as const;

export interface FacesWanted {
  readonly tiles: number;
  readonly range: number;
  readonly likeness: (typeof LIKENESSES)[number];
  readonly patterns: VariantsWanted['patterns'];
}

type Views = readonly [View, View];

const UNCOVERED: Views = [IN_FULL_VIEW, IN_FULL_VIEW];
const VARIANTS = { half: otherFigures, close: otherFigures, mirrored: mirrorImages, moved: withOnePipMoved };

/** Whether tiles this alike have the same numbers. Color then tells nothing, and can stay. */
export const keepsNumbers = ({ likeness }: Pick<FacesWanted, 'likeness'>): boolean =>
  likeness !== 'unlike' && likeness !== 'close';

function unlikeFaces(howMany: number, range: number, random: Random): Face[] {
  const set = random.shuffle(tileSet(range).filter((tile) => pipTotal(tile) > 0));
  const unlikeness = (a: Tile, b: Tile): number =>
    sameTile(a, b) ? -Infinity : -[a.low, a.high].filter((number) => hasNumber(b, number)).length;
  const tiles = gather(set[0] as Tile, set, howMany, unlikeness);
  return tiles.map(({ low, high }) => [usualPattern(low), usualPattern(high)]);
}

const differInSight = (faces: readonly Face[], views: Views): boolean =>
  new Set(faces.map(([left, right]) => `${left & views[0].seen} ${right & views[1].seen}`)).size === faces.length;

/** The variants of the left half and of the right. The halves have different numbers, so no tile is another turned round. */
function variantsOfHalves(
  { range, likeness, patterns }: FacesWanted,
  sizes: readonly number[],
  views: Views,
  random: Random,
): Pattern[][] {
  const numbers = random.shuffle(span(Math.max(2, range - 2), range));
  const counted = likeness === 'close' ? random.int(0, 1) : undefined;
  return views.map((view, half) => {
    const [pips, howMany] = [numbers[half] as number, sizes[half] as number];
    if (half === counted) return span(pips - howMany + 1, pips).map(usualPattern);
    return VARIANTS[likeness as keyof typeof VARIANTS]({ pips, howMany, patterns, view }, random);
  });
}

/**
 * The tiles to choose from, dealt before it is known which will be asked for, so that none stands out. From four
 * tiles on, every left half comes with every right half, and so neither half alone finds a tile.
 */
export function dealFaces(wanted: FacesWanted, random: Random, views = UNCOVERED): Face[] {
  const { tiles, range, likeness } = wanted;
  if (likeness === 'unlike') {
    const faces = unlikeFaces(tiles, range, random);
    // Under a big cover ordinary tiles can look the same, and then pips are laid where they can be seen to differ.
    return differInSight(faces, views)
      ? random.shuffle(faces)
      : dealFaces({ ...wanted, likeness: 'half' }, random, views);
  }
  const crossed = tiles >= 4;
  const fewer = Math.floor(Math.sqrt(tiles));
  const sizes = crossed ? random.shuffle([fewer, tiles / fewer]) : [tiles, tiles];
  const [lefts = [], rights = []] = variantsOfHalves(wanted, sizes, views, random);
  const faces = lefts.flatMap((left, row) =>
    rights.filter((_, column) => crossed || column === row).map((right): Face => [left, right]),
  );
  return random.shuffle(faces);
}

/** A tile before and after one change. Either could be the one before, so neither looks changed by itself. */
export function dealChange(wanted: FacesWanted, random: Random): [before: Face, after: Face] {
  const faces = dealFaces({ ...wanted, tiles: wanted.likeness === 'unlike' ? 2 : 4 }, random);
  const [before, ...others] = faces as [Face, Face, ...Face[]];
  return [before, others.find(([left, right]) => left === before[0] || right === before[1]) ?? others[0]];
}
