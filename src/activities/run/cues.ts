import { seededRandom } from '../../tiles/random';
import type { Phrase } from '../../words/phrase';
import { isBoardOver, turnOf, type Run } from './run';

const DIM = 2;
export const TOP_RUNG = 3;

export interface Cues {
  /** The choices that can be made now. */
  readonly offered: ReadonlySet<string>;
  readonly dimmed: ReadonlySet<string>;
  /** What is not offered yet, but answers a touch with a reminder. */
  readonly tooSoon?: readonly string[];
  /** The answer, once it is shown. */
  readonly pointedAt?: string;
  /** In place of an answer, on a board that cannot be finished as it stands. */
  readonly pointsAtUndo?: boolean;
}

/** Whether the answer is shown from the start. */
export const isGuided = ({ aids, board }: Run): boolean => Boolean(aids.errorless) || board.example;

export function cuesOf(run: Run): Cues {
  const turn = turnOf(run);
  if (turn.kind !== 'choose' || run.finished || isBoardOver(run)) return { offered: new Set(), dimmed: new Set() };
  const { plan, aids, board, open } = run;
  const guided = isGuided(run);
  const wrong = turn.choices.filter((id) => !turn.right.includes(id));
  const dimmable = wrong.filter((id) => !turn.tools?.includes(id));

  let dimmed: string[] = [];
  if (aids.errorless) dimmed = wrong;
  else if (open.rung >= DIM) {
    const order = seededRandom(plan.seed, board.number, run.items.length).shuffle(dimmable);
    dimmed = order.slice(0, Math.ceil(order.length / 2));
  }
  const pointsAtUndo = turn.astray && (guided || open.rung > 0);
  return {
    offered: new Set(turn.choices.filter((id) => !dimmed.includes(id))),
    dimmed: new Set(dimmed),
    pointedAt: !pointsAtUndo && (guided || open.rung >= TOP_RUNG) ? turn.right[0] : undefined,
    pointsAtUndo,
    tooSoon: turn.tooSoon?.ids,
  };
}

/** The cues of `run`, but with the dimming of `earlier`, and no hand that has moved since. */
export function cuesBetween(earlier: Run, run: Run): Cues {
  const now = cuesOf(run);
  if (earlier.board.number !== run.board.number || earlier.open.rung === run.open.rung) return now;
  const { dimmed, pointedAt } = cuesOf(earlier);
  return {
    ...now,
    offered: new Set([...now.offered, ...now.dimmed].filter((id) => !dimmed.has(id))),
    dimmed,
    pointedAt: pointedAt === now.pointedAt ? pointedAt : undefined,
  };
}

export function teach(run: Run, lesson: Phrase): Run {
  const beat = run.beat + 1;
  return { ...run, beat, feedback: { phrase: lesson, tone: 'teach', beat } };
}

/** One rung up the ladder. At the top, the tip is only said again. A board that gives its own lesson needs no tip. */
export function climb(run: Run): Run {
  const turn = turnOf(run);
  const open = { ...run.open, rung: Math.min(TOP_RUNG, run.open.rung + 1) };
  if (turn.kind === 'choose') return teach({ ...run, open }, turn.tip);
  return turn.kind === 'wait' && turn.brief && run.open.missed ? { ...run, open, feedback: undefined } : run;
}
