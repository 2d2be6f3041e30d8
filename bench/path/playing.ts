import type { BoardLimits, ChooseTurn } from '../../src/activities/contract';
import { advance } from '../../src/activities/run/advance';
import { cuesOf } from '../../src/activities/run/cues';
import { startRun } from '../../src/activities/run/deal';
import { isBoardOver, turnOf, type Run, type RunEvent } from '../../src/activities/run/run';
import { chooseNext, type Choice } from '../../src/path/chooser';
import { ladderOf, type Milestone } from '../../src/path/milestones';
import { minutesUsed } from '../../src/path/playtime';
import { withTry, type Standing } from '../../src/path/standing';
import { triesOf, type Try } from '../../src/path/tries';
import type { Item } from '../../src/storage/item';
import type { Random } from '../../src/tiles/random';

const TABLET: BoardLimits = { width: 1110, height: 580, minSide: 48, maxTiles: 55, colors: true };
const FIRST_DAY = Date.parse('2027-03-01T16:00:00Z');
const DAY_MS = 86_400_000;
const MS_A_TAP = 3000;
/** A board that a child's taps never finish is given up after this many. */
const MOST_TAPS = 40;
/** A playtime's ten minutes, less one for its race. */
const MINUTES = 9;

/** What a child taps on one board. */
export type Tapping = (turn: ChooseTurn, offered: readonly string[], run: Run) => string;

/** A simulated child, who meets each real board and knows nothing of the chooser. */
export type Child = (milestone: Milestone) => Tapping;

/** The items that a child's taps leave on one board of a milestone. */
export function playBoard(milestone: Milestone, tap: Tapping, seed: number, now: number): readonly Item[] {
  const time = new Date(now).toISOString();
  const plan = { activity: ladderOf(milestone).id, level: milestone.level, runId: `${now}`, seed, items: null };
  let run = startRun(plan, TABLET, { ms: 0, time, input: 'touch' });
  for (let taps = 0; !isBoardOver(run) && run.board.number === 0 && !run.finished;) {
    const turn = turnOf(run);
    let event: RunEvent = { kind: 'elapse' };
    if (turn.kind === 'choose')
      event = ++taps > MOST_TAPS ? { kind: 'skip' } : { kind: 'choose', id: tap(turn, [...cuesOf(run).offered], run) };
    run = advance(run, { ...event, at: { ms: taps * MS_A_TAP, time, input: 'touch' } });
  }
  return run.items;
}

export interface Played {
  readonly standing: Standing;
  readonly tries: readonly Try[];
}

export const timeOnDay = (day: number): number => FIRST_DAY + day * DAY_MS;

/** One playtime, on this day from the first. */
export function playDay(before: Played, child: Child, day: number, random: Random): Played {
  let { standing } = before;
  let board = -1;
  const items: Item[] = [];
  const tries = [...before.tries];
  while (minutesUsed(items) < MINUTES) {
    const time = timeOnDay(day) + items.length * 15_000;
    const occasion = { time, day: new Date(time).toISOString().slice(0, 10), canPlay: () => true };
    const { milestone, shown } = chooseNext(standing, occasion, random) as Choice;
    board += shown ? 2 : 1;
    const played = playBoard(milestone, child(milestone), random.int(0, 2 ** 30), time);
    const made = triesOf(played);
    items.push(...played.map((item) => ({ ...item, runId: 'day', board })));
    tries.push(...made);
    standing = made.reduce(withTry, standing);
  }
  return { standing, tries };
}
