import type { Random } from '../../tiles/random';
import { tileIn, type Facing } from '../boards/facing';
import type { FlatDesign, FlatTile, Square } from '../boards/flatDesign';
import type { Setup } from '../contract';
import { designOf, drawTiles, eitherWay } from './deal';
import { gridThatFits } from './layout';
import { givenCount, type DesignDials } from './levels';
import { areNeighbors, byReading, firstRead, includesSquare, sameSquare, squaresOf } from './squares';
import { undoing, viewed, viewFor, type View } from './views';

export interface DesignState {
  readonly dials: DesignDials;
  readonly view: View;
  /** What is shown, and what is to be built. */
  readonly model: FlatDesign;
  readonly copy: FlatDesign;
  readonly tray: readonly Facing[];
  /** The ids of the tiles that are on the mat. */
  readonly laid: readonly string[];
  /** The model is on show, to be remembered. */
  readonly studying: boolean;
  /** The tile in hand. Its first half goes down first. */
  readonly held?: Facing;
  /** The square under that half, while the other half waits for its own. */
  readonly pivot?: Square;
}

export const idOf = (halves: Facing): string => tileIn(halves).id;

/** Left to choose, a person starts with the easiest tile. So a probe asks for one tile, from the middle of the work. */
export function start(dials: DesignDials, random: Random, { limits, probe }: Setup<DesignDials>): DesignState {
  const view = viewFor(dials, random);
  const drawn = drawTiles(dials, random);
  const copy = designOf(drawn.slice(0, dials.tiles), gridThatFits(dials, limits), view, random);
  const given = givenCount(dials) * (probe ? Math.floor(dials.tiles / 2) : 1);
  const offered = [...drawn.slice(given, probe ? given + 1 : dials.tiles), ...drawn.slice(dials.tiles)];
  return {
    dials,
    view,
    model: viewed(copy, undoing(view)),
    copy,
    tray: random.shuffle(offered).map((tile) => eitherWay(tile, random)),
    laid: drawn.slice(0, given).map(({ id }) => id),
    studying: dials.task === 'memory',
  };
}

export const onMat = ({ copy, laid }: DesignState): FlatTile[] =>
  copy.tiles.filter(({ halves }) => laid.includes(idOf(halves)));

export const onTray = ({ tray, laid }: DesignState): Facing[] => tray.filter((halves) => !laid.includes(idOf(halves)));

export function findTile({ tiles }: FlatDesign, halves: Facing): FlatTile | undefined {
  return tiles.find((tile) => idOf(tile.halves) === idOf(halves));
}

/** The tray's tiles that the copy still needs. The first touches what is laid, if the hints were followed. */
export function toLay(state: DesignState): FlatTile[] {
  const left = onTray(state).map(idOf);
  return state.copy.tiles.filter(({ halves }) => left.includes(idOf(halves)));
}

/** The copy's places that are still empty, in reading order. */
export function outlines({ copy, laid }: DesignState): FlatTile['squares'][] {
  const empty = copy.tiles.filter(({ halves }) => !laid.includes(idOf(halves))).map(({ squares }) => squares);
  return empty.sort((a, b) => byReading(firstRead(a), firstRead(b)));
}

/** Where the next half can be put: on any empty square, then on one beside it. An outline goes by its first square. */
export function openSquares(state: DesignState): Square[] {
  const { dials, copy, pivot } = state;
  if (dials.guide === 'outlines') {
    if (!pivot) return outlines(state).map(firstRead);
    const around = outlines(state).find((squares) => includesSquare(squares, pivot)) ?? [];
    return around.filter((square) => !sameSquare(square, pivot));
  }
  const taken = onMat(state).flatMap(({ squares }) => squares);
  return squaresOf(copy).filter((square) => !includesSquare(taken, square) && (!pivot || areNeighbors(square, pivot)));
}

/** Whether the person decides which half goes on which square. Otherwise the tile sees to that. */
export const needsTurning = ({ dials }: DesignState, [first, second]: Facing): boolean =>
  dials.turning && first !== second;

/** The half that leads, while its square is being asked for. */
export function leadingHalf(state: DesignState): number | undefined {
  const { held, dials } = state;
  return held && needsTurning(state, held) && dials.guide !== 'outlines' ? held[0] : undefined;
}
