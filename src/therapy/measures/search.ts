import { LADDER_IDS } from '../../activities/ids';
import { isScored, outcomeOf, type Item, type Spot } from '../../storage/item';
import { sideOf, type Side } from '../../storage/tally';
import { bestR, centerOfCancellation, crossings } from './path';
import { groupedBy } from './statistics';

export const FEWEST_PICKS = 6;
/** A target level with the middle of the board is in no quarter. `middleRow` has such targets, so that the parts add up. */
export const QUARTERS = ['upperLeft', 'upperRight', 'lowerLeft', 'lowerRight', 'middleRow'] as const;
export type Quarter = (typeof QUARTERS)[number];

export interface SearchTarget {
  spot: Spot;
  outcome: 'independent' | 'cued' | 'missed';
  /** The target's place among the finds, from 1. */
  order?: number;
  /** Still unfound when its board was stopped. */
  stopped: boolean;
}

export interface SearchBoard {
  level: number | null;
  targets: SearchTarget[];
  /** The picks of targets in order, repeats included. */
  path: Spot[];
  wrongPicks: Spot[];
  revisits: number;
  incomplete: boolean;
  /** The side of the first pick: `unknown` where that was not the client's own choice, and missing if there was none. */
  start: Side | 'unknown' | undefined;
  /** An anchor had to be touched before any pick. */
  anchored: boolean;
  /** Under scanning the highlight sets the order, and a short path says nothing. */
  pathMeasures: { bestR: number | undefined; crossings: number } | 'scanning' | 'fewPicks';
}

export type Finds = Record<SearchTarget['outcome'] | 'targets' | 'stopped', number>;

export interface Search {
  boards: SearchBoard[];
  sides: Record<Side, Finds>;
  quarters: Record<Quarter, Finds>;
  center: number | undefined;
  /** The side on which every search began, if they agree. */
  start: { side: Side; anchored: boolean } | undefined;
}

// Measured downwards, "left" of the middle is the upper half.
const HALVES = { left: 'upper', middle: 'middle', right: 'lower' } as const;

function startOf(inOrder: readonly Item[]): SearchBoard['start'] {
  const first = inOrder.find(({ responses, result }) => responses.length > 0 || result === 'right');
  if (!first) return undefined;
  const [pick] = first.responses;
  const spot = pick && (pick.spot ?? (pick.right ? first.spot : undefined));
  const helped = first.errorless || first.markedCued || Object.values(first.cues).some((given) => given > 0);
  return spot && first.counted && !helped ? sideOf(spot.x) : 'unknown';
}

function commonStart(boards: readonly SearchBoard[]): Search['start'] {
  const begun = boards.filter(({ start }) => start !== undefined);
  const { start, anchored = false } = begun[0] ?? {};
  const agree = begun.every((board) => board.start === start && board.anchored === anchored);
  // Where all the targets lay on one side, there was nowhere else to start.
  const hadChoice = begun.some(({ targets }) => new Set(targets.map(({ spot }) => sideOf(spot.x))).size > 1);
  return start && start !== 'unknown' && agree && hadChoice ? { side: start, anchored } : undefined;
}

function boardOf(played: readonly [Item, ...Item[]]): SearchBoard {
  const inOrder = [...played].sort((a, b) => a.index - b.index);
  const items = inOrder.filter(isScored);
  const found = items.filter((item) => item.result === 'right');
  const targets = items.flatMap((item): SearchTarget[] => {
    const outcome = outcomeOf(item);
    if (!item.spot || outcome === 'measured' || outcome === 'not counted') return [];
    const order = outcome === 'missed' ? undefined : found.indexOf(item) + 1;
    return [{ spot: item.spot, outcome, order, stopped: outcome === 'missed' && item.incomplete === true }];
  });
  const path = items.flatMap((item) => [
    ...item.responses.flatMap(({ error, spot }) => (error === 'picked-again' && spot ? spot : [])),
    ...(item.result === 'right' && item.spot ? [item.spot] : []),
  ]);
  const responses = items.flatMap((item) => item.responses);
  const scanned = items.some(({ input }) => input === 'one-switch' || input === 'two-switch');
  const measures = { bestR: bestR(path), crossings: crossings(path) };

  return {
    level: played[0].level,
    targets,
    path,
    wrongPicks: responses.flatMap(({ stray, error, spot }) => (stray && error !== 'picked-again' && spot ? spot : [])),
    revisits: responses.filter(({ error }) => error === 'picked-again').length,
    incomplete: items.some((item) => item.incomplete),
    start: scanned ? 'unknown' : startOf(inOrder),
    anchored: played[0].activity === LADDER_IDS['visual-scanning'] && played[0].supports.includes('edge-anchor'),
    pathMeasures: scanned ? 'scanning' : path.length < FEWEST_PICKS ? 'fewPicks' : measures,
  };
}

/** Finds and omissions on the find-all boards among these items, pooled. */
export function searchOf(items: readonly Item[]): Search | undefined {
  const onBoards = items.filter((item) => item.spot);
  const played = groupedBy(onBoards, (item) => `${item.runId} ${item.board}`);
  return pooledSearch(played.filter((board) => board.some(isScored)).map(boardOf));
}

export function pooledSearch(boards: SearchBoard[]): Search | undefined {
  if (boards.length === 0) return undefined;
  const targets = boards.flatMap((board) => board.targets);

  const findsIn = (across: readonly Side[], half?: (typeof HALVES)[Side]): Finds => {
    const there = targets.filter(
      ({ spot }) => across.includes(sideOf(spot.x)) && (!half || HALVES[sideOf(spot.y)] === half),
    );
    const ended = (outcome: SearchTarget['outcome']): number => there.filter((one) => one.outcome === outcome).length;
    return {
      targets: there.length,
      independent: ended('independent'),
      cued: ended('cued'),
      missed: ended('missed'),
      stopped: there.filter(({ stopped }) => stopped).length,
    };
  };

  return {
    boards,
    sides: { left: findsIn(['left']), middle: findsIn(['middle']), right: findsIn(['right']) },
    quarters: {
      upperLeft: findsIn(['left'], 'upper'),
      upperRight: findsIn(['right'], 'upper'),
      lowerLeft: findsIn(['left'], 'lower'),
      lowerRight: findsIn(['right'], 'lower'),
      middleRow: findsIn(['left', 'right'], 'middle'),
    },
    start: commonStart(boards),
    center: centerOfCancellation(
      targets.map(({ spot }) => spot),
      targets.flatMap(({ spot, outcome }) => (outcome === 'independent' ? spot : [])),
    ),
  };
}
