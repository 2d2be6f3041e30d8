import type { Activity } from '../../../activities/contract';
import { filedLevel } from '../../../activities/run/grade';
import type { Grade, TherapistCue } from '../../../activities/run/run';
import type { Item } from '../../../storage/item';
import { NO_CUES, withCue, type CueCounts } from '../strip/cueCounts';
import type { Call, Kit } from './kit';
import { kitFor, tableDials } from './kits';
import { trialFor, type Trial } from './trials';

/** A run with the boxed set. The tablet calls, and the therapist says how it went. */
export interface Table {
  readonly activity: Activity;
  readonly runId: string;
  readonly seed: number;
  readonly grade: Grade;
  /** Either a kit or a trial. */
  readonly kit?: Kit;
  readonly trial?: Trial;
  /** False while the set-up card shows. */
  readonly ready: boolean;
  /** Calls made in the run and with this kit, and the items scored of the present one. */
  readonly board: number;
  readonly callAt: number;
  readonly scored: number;
  readonly open: { readonly cues: CueCounts; readonly counted: boolean; readonly since: number };
  readonly items: readonly Item[];
}

export type Score = 'right' | 'cued' | 'missed' | 'skipped';

export interface Measured {
  readonly value: number;
  readonly drops: number;
  readonly ms: number;
  readonly hand: 'left' | 'right' | 'both';
}

export type TableEvent =
  | { readonly kind: 'ready' | 'dont-count' | 'stop' }
  | { readonly kind: 'score'; readonly score: Score }
  | ({ readonly kind: 'measure' } & Measured)
  | { readonly kind: 'cue'; readonly cue: TherapistCue }
  | { readonly kind: 'grade'; readonly grade: Grade };

export interface Moment {
  readonly ms: number;
  readonly time: string;
}

const freshItem = (since: number): Table['open'] => ({ cues: NO_CUES, counted: true, since });

export const callOf = ({ kit, callAt }: Table): Call | undefined => kit?.calls[callAt];

function setUp(table: Omit<Table, 'ready' | 'callAt' | 'scored'>): Table {
  const { activity, grade, seed, board } = table;
  const trial = trialFor(activity, tableDials(activity, grade));
  return { ...table, kit: kitFor(activity, grade, seed, board), trial, ready: false, callAt: 0, scored: 0 };
}

export function startTable(plan: Pick<Table, 'activity' | 'runId' | 'seed' | 'grade'>): Table {
  return setUp({ ...plan, board: 0, open: freshItem(0), items: [] });
}

function itemOf(table: Table, index: number, { ms, time }: Moment, stated: Pick<Item, 'result'> & Partial<Item>): Item {
  const { activity, runId, grade, kit, trial, open } = table;
  const call = callOf(table);
  const dials = tableDials(activity, grade);
  return {
    id: `${runId}-${index}`,
    runId,
    board: table.board,
    index,
    activity: activity.id,
    level: filedLevel(activity, grade, dials),
    dials,
    time,
    durationMs: Math.max(0, Math.round(ms - open.since)),
    asked: (call ?? trial)?.asked ?? '',
    shown: kit?.tiles.map(({ id }) => id) ?? [],
    answers: call?.answers.map(({ id }) => id) ?? [],
    choices: kit?.tiles.length ?? 0,
    responses: [],
    supports: dials.anchor && dials.anchor !== 'none' ? ['edge-anchor'] : [],
    errorless: false,
    cues: { app: 0, ...open.cues },
    counted: open.counted,
    input: 'touch',
    medium: 'tiles',
    ...stated,
  };
}

/** The targets of a search that has begun and that would be left unfound if it stopped now. */
export function leftOnTable(table: Table, moment: Moment): Item[] {
  const { findAll, items = 1 } = callOf(table) ?? {};
  const untouched = { ...table, open: freshItem(moment.ms) };
  return Array.from({ length: findAll && table.scored > 0 ? items - table.scored : 0 }, (_, at) =>
    itemOf(untouched, table.items.length + at, moment, { result: 'missed', incomplete: true }),
  );
}

function stop(table: Table, moment: Moment): Table {
  return { ...table, items: [...table.items, ...leftOnTable(table, moment)], scored: 0 };
}

function file(table: Table, stated: Parameters<typeof itemOf>[3], moment: Moment): Table {
  const items = [...table.items, itemOf(table, table.items.length, moment, stated)];
  const filed = { ...table, items, open: freshItem(moment.ms), scored: table.scored + 1 };
  if (filed.scored < (callOf(table)?.items ?? 1)) return filed;
  const next = { ...filed, board: table.board + 1, callAt: table.callAt + 1, scored: 0 };
  return table.kit && !callOf(next) ? setUp(next) : next;
}

/** "Cued" without a cue on the strip is kept as just that: what kind of help it was is not guessed. */
function score(table: Table, given: Score, moment: Moment): Table {
  const { cues } = table.open;
  const unsaid = given === 'cued' && Object.values(cues).every((count) => count === 0);
  const result = given === 'cued' ? 'right' : given;
  return file(table, { result, ...(unsaid && { markedCued: true }) }, moment);
}

export function advanceTable(table: Table, event: TableEvent, moment: Moment): Table {
  const { open, trial, items, ready } = table;
  switch (event.kind) {
    case 'ready':
      return { ...table, ready: true, open: { ...open, since: moment.ms } };
    case 'score':
      return ready ? score(table, event.score, moment) : table;
    case 'measure': {
      const { value, drops, ms, hand } = event;
      const dials = { ...tableDials(table.activity, table.grade), hand };
      const measured = { measure: 'count', value, values: { drops }, durationMs: Math.round(ms), dials };
      return ready && trial ? file(table, { result: 'measured', ...measured }, moment) : table;
    }
    case 'cue':
      return { ...table, open: { ...open, cues: withCue(open.cues, event.cue) } };
    case 'dont-count': {
      const last = items.at(-1);
      if (!last) return { ...table, open: { ...open, counted: !open.counted } };
      return { ...table, items: [...items.slice(0, -1), { ...last, counted: !last.counted }] };
    }
    case 'grade':
      return setUp({ ...stop(table, moment), grade: event.grade, board: table.board + 1 });
    case 'stop':
      return stop(table, moment);
  }
}
