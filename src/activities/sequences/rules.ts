import { includesTile, sameTile } from '../../tiles/tile';
import { phrase } from '../../words/phrase';
import { reversed, tileIn, type Facing } from '../boards/facing';
import { wayRound } from '../boards/wayRound';
import type { Activity, Reply, Turn } from '../contract';
import { deal, hasModel, wayMatters, type Deal } from './deal';
import { fit } from './layout';
import { DIALS, LEVELS, type SequenceDials } from './levels';
import { kit } from './realTiles';
import { missOf, promptOf, tipOf } from './teaching';

export interface SequenceState extends Deal {
  readonly dials: SequenceDials;
  /** The line is on show, to be remembered. */
  readonly studying: boolean;
  /** How many gaps are filled. */
  readonly filled: number;
  /** The right tile is in the next gap, and may still need turning. */
  readonly trying?: Facing;
}

const STUDY_MS = { atLeast: 2000, aTile: 2000 };

const wantedAt = (state: SequenceState, gap: number): Facing | undefined => state.line[state.gaps[gap] ?? -1];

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
  const open = state.gaps.slice(state.filled);
  const line = state.line.map((tile, at) => (open.includes(at) && !hasModel(state.dials) ? '?' : tile.join('-')));
  return {
    asked: `${state.dials.task} ${line.join(' ')} #${(open[0] ?? 0) + 1}`,
    shown: leftOnTray(state).map((tile) => tileIn(tile).id),
  };
}

function turn(state: SequenceState): Turn {
  if (state.studying) {
    const ms = STUDY_MS.atLeast + STUDY_MS.aTile * state.line.length;
    return { kind: 'wait', prompt: phrase('sequences.say.study'), ms };
  }
  const wanted = wantedAt(state, state.filled);
  if (!wanted) return { kind: 'done', prompt: promptOf(state) };
  const asked = question(state);
  if (state.trying) {
    const tip = phrase('sequences.say.tip.first', { number: { number: wanted[0] } });
    return { ...wayRound(state.trying[0] !== wanted[0]), ...asked, tip };
  }
  const right = [tileIn(wanted).id];
  return { kind: 'choose', prompt: promptOf(state), choices: asked.shown, right, tip: tipOf(state, wanted), ...asked };
}

function lay(state: SequenceState, wanted: Facing): Reply<SequenceState> {
  const item = { result: 'right' as const, answers: [tileIn(wanted).id], choices: leftOnTray(state).length };
  return {
    state: { ...state, filled: state.filled + 1, trying: undefined },
    response: { right: true },
    ended: isItem(state, state.filled) ? [item] : [],
  };
}

function choose(state: SequenceState, id: string): Reply<SequenceState> {
  const { trying } = state;
  const wanted = wantedAt(state, state.filled);
  if (!wanted) return { state };
  if (trying) {
    if (id === 'turn') return { state: { ...state, trying: reversed(trying) }, effect: 'clack' };
    if (id !== 'keep') return { state };
    if (trying[0] === wanted[0]) return lay(state, wanted);
    const feedback = phrase('sequences.say.miss.backwards', { number: { number: wanted[0] } });
    return { state, response: { right: false, error: 'wrong-way-round' }, feedback };
  }

  const picked = leftOnTray(state).find((tile) => tileIn(tile).id === id);
  if (!picked) return { state };
  if (!sameTile(tileIn(picked), tileIn(wanted))) {
    const { kind, lesson } = missOf(state, wanted, picked);
    return { state, response: { right: false, ...kind }, feedback: lesson };
  }
  if (!needsChecking(state, wanted)) return lay(state, wanted);
  return { state: { ...state, trying: picked }, response: { right: true }, effect: 'clack' };
}

export const sequences: Activity<SequenceDials, SequenceState> = {
  id: 'sequences',
  skills: ['sequencing', 'counting-to-nine', 'memory', 'spatial-relations', 'mental-math', 'executive-function'],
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
  start: (dials, random) => ({ ...deal(dials, random), dials, studying: dials.task === 'memory', filled: 0 }),
  turn,
  step: (state, action) =>
    action.kind === 'choose' ? choose(state, action.id) : { state: { ...state, studying: false } },
  itemCount: (state) => state.gaps.filter((_, gap) => isItem(state, gap)).length,
};
