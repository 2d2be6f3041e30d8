import { includesTile, sameTile } from '../../tiles/tile';
import { half, phrase } from '../../words/phrase';
import { reversed, tileIn, type Facing } from '../boards/facing';
import { inMindFor, leadIn } from '../boards/remembering';
import { wayRound } from '../boards/wayRound';
import type { Activity, Reply, Turn } from '../contract';
import { deal, hasModel, wayMatters, type Deal } from './deal';
import { fit } from './layout';
import { DIALS, LEVELS, type SequenceDials } from './levels';
import { kit } from './realTiles';
import { missOf, promptOf, tipOf } from './teaching';

export interface SequenceState extends Deal {
  readonly dials: SequenceDials;
  /** A line to remember lies face down while the prompt is said, and is then on show. */
  readonly studying?: 'ready' | 'look';
  /** How many gaps are filled. */
  readonly filled: number;
  /** The right tile is in the next gap, and may still need turning. */
  readonly trying?: Facing;
  /** The tile in hand, which waits for its gap. One that was `tapped` has been tried for the next gap already. */
  readonly held?: { readonly tile: Facing; readonly tapped: boolean };
}

const STUDY_MS = { atLeast: 2000, aTile: 2000 };

const wantedAt = (state: SequenceState, gap: number): Facing | undefined => state.line[state.gaps[gap] ?? -1];

export const gapId = (at: number): string => `gap-${at}`;

export const openGaps = ({ gaps, filled }: SequenceState): number[] => gaps.slice(filled);

function ownGap(state: SequenceState, tile: Facing): number | undefined {
  return openGaps(state).find((at) => sameTile(tileIn(state.line[at] as Facing), tileIn(tile)));
}

/** Gaps may be filled in any order, so the one that a tile is brought to becomes the next. */
function withNextGap(state: SequenceState, at: number): SequenceState {
  const others = openGaps(state).filter((other) => other !== at);
  return { ...state, gaps: [...state.gaps.slice(0, state.filled), at, ...others] };
}

/** The tray's tiles that are not in the line yet. */
export function leftOnTray(state: SequenceState): Facing[] {
  const laid = state.line.filter((_, at) => state.gaps.slice(0, state.filled).includes(at)).map(tileIn);
  return state.tray.filter((tile) => !includesTile(laid, tileIn(tile)));
}

function needsChecking(state: SequenceState, [first, second]: Facing): boolean {
  return wayMatters(state.dials, state.pattern) && first !== second;
}

/** The last tile of several cannot be got wrong, and counting it would flatter the record. */
function isItem(state: SequenceState, gap: number): boolean {
  return gap === 0 || gap < state.tray.length - 1 || needsChecking(state, wantedAt(state, gap) as Facing);
}

function question(state: SequenceState): { asked: string; shown: string[] } {
  const open = openGaps(state);
  const line = state.line.map((tile, at) => (open.includes(at) && !hasModel(state.dials) ? '?' : tile.join('-')));
  return {
    asked: `${state.dials.task} ${line.join(' ')} #${(open[0] ?? 0) + 1}`,
    shown: leftOnTray(state).map((tile) => tileIn(tile).id),
  };
}

function buildingTurn(state: SequenceState): Turn {
  const wanted = wantedAt(state, state.filled);
  if (!wanted) return { kind: 'done', prompt: promptOf(state) };
  const asked = question(state);
  if (state.trying) {
    const tip = phrase('sequences.say.tip.first', { number: half(wanted[0]) });
    return { ...wayRound(state.trying[0] !== wanted[0]), ...asked, tip };
  }
  const right = [tileIn(wanted).id];
  const next = {
    kind: 'choose',
    prompt: promptOf(state),
    choices: asked.shown,
    right,
    tip: tipOf(state, wanted),
    ...asked,
  } as const;
  if (!state.held) return next;

  const { tile, tapped } = state.held;
  const [own, open] = [ownGap(state, tile), openGaps(state)];
  return {
    ...next,
    prompt: tapped ? phrase('sequences.say.where') : next.prompt,
    choices: [...open.map(gapId), ...asked.shown],
    right: own === undefined ? right : [gapId(own), ...(own === open[0] ? right : [])],
    tools: asked.shown,
    tip: own === undefined ? next.tip : tipOf(state, state.line[own] as Facing, true),
    status: phrase('sequences.inHand', { tile: { tile: tileIn(tile) } }),
  };
}

function turn(state: SequenceState): Turn {
  const study = phrase('sequences.say.study');
  if (state.studying === 'ready') return leadIn(study);
  if (state.studying) return inMindFor(STUDY_MS.atLeast + STUDY_MS.aTile * state.line.length, study);
  return { ...buildingTurn(state), inMind: state.dials.task === 'memory' };
}

const studyOn = (state: SequenceState): SequenceState => ({
  ...state,
  studying: state.studying === 'ready' ? 'look' : undefined,
});

function lay(state: SequenceState, wanted: Facing): Reply<SequenceState> {
  const item = {
    result: 'right' as const,
    asked: question(state).asked,
    answers: [tileIn(wanted).id],
    choices: leftOnTray(state).length,
  };
  return {
    state: { ...state, filled: state.filled + 1, trying: undefined },
    response: { right: true },
    ended: isItem(state, state.filled) ? [item] : [],
  };
}

function turnOrKeep(state: SequenceState, trying: Facing, id: string): Reply<SequenceState> {
  const wanted = wantedAt(state, state.filled) as Facing;
  if (id === 'turn') return { state: { ...state, trying: reversed(trying) }, effect: 'clack' };
  if (id !== 'keep') return { state };
  if (trying[0] === wanted[0]) return lay(state, wanted);
  const feedback = phrase('sequences.say.miss.backwards', { number: half(wanted[0]) });
  return { state, response: { right: false, error: 'wrong-way-round' }, feedback };
}

function tryInNextGap(before: SequenceState, picked: Facing): Reply<SequenceState> {
  const state = { ...before, held: undefined };
  const wanted = wantedAt(state, state.filled) as Facing;
  const choice = tileIn(picked).id;
  if (!sameTile(tileIn(picked), tileIn(wanted))) {
    const { kind, lesson } = missOf(state, wanted, picked);
    return { state, response: { right: false, choice, ...kind }, feedback: lesson };
  }
  const response = { right: true, choice };
  if (!needsChecking(state, wanted)) return { ...lay(state, wanted), response };
  return { state: { ...state, trying: picked }, response, effect: 'clack' };
}

/** A tap tries a tile in the next gap. A tile that belongs in a later one is not wrong yet, so it is asked where. */
function pick(state: SequenceState, tile: Facing, lifted: boolean): Reply<SequenceState> {
  const { held } = state;
  const waits = lifted || ![undefined, openGaps(state)[0]].includes(ownGap(state, tile));
  const reply: Reply<SequenceState> = waits
    ? { state: { ...state, held: { tile, tapped: !lifted } }, effect: 'clack' }
    : tryInNextGap(state, tile);
  if (!held?.tapped || sameTile(tileIn(held.tile), tileIn(tile))) return reply;
  // Otherwise tapping tile after tile until one stayed would be flawless.
  const { kind } = missOf(state, wantedAt(state, state.filled) as Facing, held.tile);
  return { ...reply, givenUp: { right: false, choice: tileIn(held.tile).id, ...kind } };
}

function choose(state: SequenceState, id: string, lifted = false): Reply<SequenceState> {
  const { trying, held } = state;
  if (openGaps(state).length === 0) return { state };
  if (trying) return turnOrKeep(state, trying, id);
  const gap = openGaps(state).find((at) => gapId(at) === id);
  if (held && gap !== undefined) return tryInNextGap(withNextGap(state, gap), held.tile);
  const tile = leftOnTray(state).find((other) => tileIn(other).id === id);
  return tile ? pick(state, tile, lifted) : { state };
}

export const sequences: Activity<SequenceDials, SequenceState> = {
  id: 'sequences',
  skills: [
    'sequencing',
    'counting-to-nine',
    'sequential-memory',
    'spatial-relations',
    'mental-math',
    'executive-function',
  ],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { kit },
  clutter: ({ clutter }) => clutter,
  tests({ task, pattern }) {
    if (task === 'copy' || task === 'memory') return task === 'copy' ? ['form'] : ['form', 'memory'];
    return pattern === 'colors' ? ['color'] : ['number'];
  },
  supports: ({ numerals }) => (numerals ? ['numerals'] : []),
  fit,
  start: (dials, random) => ({
    ...deal(dials, random),
    dials,
    studying: dials.task === 'memory' ? 'ready' : undefined,
    filled: 0,
  }),
  turn,
  step: (state, action) =>
    action.kind === 'choose' ? choose(state, action.id, action.lifted) : { state: studyOn(state) },
  pictured: studyOn,
  itemCount: (state) => state.gaps.filter((_, gap) => isItem(state, gap)).length,
};
