import type { BoardLimits } from '../activities/contract';
import type { Amendment } from '../activities/run/log';
import type { Aids, Run, RunEvent, Score, TherapistCue, TileRun } from '../activities/run/run';
import type { Hen } from '../game/match/hens';
import type { Match, MatchEvent } from '../game/match/match';
import type { Standing } from '../path/standing';
import type { GoalParts } from '../storage/goal';
import type { InputMethod } from '../storage/item';
import type { Client } from '../storage/records/client';
import type { SavedGame } from '../storage/records/game';
import type { PlanStep } from '../storage/records/plan';
import type { SessionItem, SessionRecord, SessionStep } from '../storage/records/session';
import { dayOf } from '../storage/tally';
import { asPlanned } from './steps';

/** What tallying needs to know of a goal. Its `activity` stands for it. */
export type OwnGoal = Pick<GoalParts, 'activity' | 'name' | 'wording' | 'measure'>;

export type Tap =
  | { readonly kind: 'trial'; readonly score: Score }
  /** `by` is 0 to record that it did not happen at all. */
  | { readonly kind: 'count'; readonly by: 0 | 1 }
  | { readonly kind: 'assistance'; readonly level: number }
  /** It waits for this goal's next try. */
  | { readonly kind: 'cue'; readonly cue: TherapistCue }
  /** `clock` starts or stops it, and `drop-cues` takes back the cues that wait. */
  | { readonly kind: 'clock' | 'undo' | 'drop-cues' };

/** One person's part in a session. */
export interface Seat extends Pick<Client, 'name' | 'settings' | 'levels'> {
  /** Fixed when the session begins. It stays the same when another seat is empty. */
  readonly number: number;
  readonly picture?: string;
  readonly hen?: Hen;
  /** Where they stood on the path before this session. */
  readonly standing?: Standing;
  /** The goals that the therapist scores herself. */
  readonly goals?: readonly OwnGoal[];
  readonly record: SessionRecord;
  /** All that the record holds, with what is still in hand as it would be left if play stopped now. */
  readonly items: readonly SessionItem[];
}

/** Why no playing time passes: the client's Pause, one of the therapist's dialogs, or a page in the background. */
export type Hold = 'pause' | 'dialog' | 'background';

/** The step on the screen. */
export interface OpenStep {
  /** Its place in the plan. */
  readonly at: number;
  /** Playing time since it was opened. */
  readonly ms: number;
  /** An activity on the screen has no run until the felt has been measured. */
  readonly run?: Run | TileRun;
  readonly match?: Match;
  /** Playing time of the game's turn in hand. */
  readonly turnMs: number;
  /** It has been opened before, perhaps before a reload. */
  readonly resumed?: boolean;
}

/** Steps in order, for a client, a group, a family at home or free play. It is plain JSON. */
export interface OpenSession {
  /** The same in every tab and after every reload. The ids of games and their turns start with it. */
  readonly id: string;
  /** New each time the session is taken up. The ids of runs start with it, so two tabs never make the same. */
  readonly visit: string;
  readonly stepsOpened: number;
  readonly seed: number;
  /** The time of the last event, in milliseconds since 1970. It never goes back. */
  readonly now: number;
  readonly seats: readonly [Seat, ...Seat[]];
  /** What each hen is called, for a seat that the game fills. */
  readonly henNames: Readonly<Partial<Record<Hen, string>>>;
  /** The games of steps that are not open. */
  readonly games: readonly SavedGame[];
  readonly step?: OpenStep;
  readonly holds: readonly Hold[];
  /** How the last answer was given. */
  readonly input: InputMethod;
  /** Whether playable tiles were marked at the game's last event. */
  readonly marked?: boolean;
  /** The session's day has passed, so it takes no more events. */
  readonly lapsed?: boolean;
  /** Free play is filed under no day, so it never lapses. */
  readonly undated?: boolean;
  /** For free play: levels that move by themselves, and a worked example first. */
  readonly automatic?: boolean;
  readonly example?: boolean;
}

/** A session as storage has it, which another tab may have added to. */
export interface StoredSession {
  /** `corrected` has, by an item's id, the names of the parts that the therapist has corrected. */
  readonly seats: readonly (Pick<Seat, 'record' | 'items'> & { corrected?: Readonly<Record<string, string[]>> })[];
  readonly games: readonly SavedGame[];
}

/** What a client's screen has played, for the therapist's to file. `steps` has the changes to each step. */
export interface Played extends Pick<Seat, 'items' | 'levels'>, Pick<OpenSession, 'games'> {
  readonly steps: readonly Partial<SessionStep>[];
}

export type SessionEvent =
  | { readonly kind: 'open'; readonly at: number }
  /** `close` ends the open step. `leave` puts it aside, to be carried on. `end` ends the session. */
  | { readonly kind: 'close' | 'leave' | 'end' | 'tick' }
  | { readonly kind: 'hold'; readonly why: Hold; readonly on: boolean }
  /** What the screen and the settings now allow. The first of these deals an activity's first board. */
  | { readonly kind: 'fit'; readonly limits: BoardLimits; readonly aids: Aids; readonly input: InputMethod }
  /** The strip's two events name their seat, and serve an activity and the game alike. */
  | Required<Extract<RunEvent, { kind: 'cue' | 'dont-count' }>>
  | { readonly kind: 'run'; readonly event: RunEvent; readonly input?: InputMethod }
  /** `input` is given when a person made the move. `marked` is whether playable tiles are marked on their screen. */
  | { readonly kind: 'match'; readonly event: MatchEvent; readonly input?: InputMethod; readonly marked?: boolean }
  /** A tap for one of a seat's own goals, which is named by its `activity`. */
  | { readonly kind: 'tally'; readonly seat: number; readonly goal: string; readonly tap: Tap }
  /** Adds a step after the last, and opens it unless it is for another screen. */
  | { readonly kind: 'add'; readonly step: PlanStep; readonly unopened?: boolean }
  | { readonly kind: 'note'; readonly seat: number; readonly text: string }
  | { readonly kind: 'catch-up'; readonly stored: StoredSession }
  /** These four are a remote session's. `steps` is for the client's screen, and the last two for the therapist's. */
  | { readonly kind: 'amend'; readonly seat: number; readonly id: string; readonly change: Amendment }
  | { readonly kind: 'steps'; readonly steps: readonly SessionStep[] }
  | { readonly kind: 'other-screen'; readonly remote: boolean }
  | { readonly kind: 'played'; readonly played: Played };

export function waitingSteps(steps: readonly PlanStep[]): SessionStep[] {
  return asPlanned(steps).map((step) => ({ ...step, status: 'waiting', activeMs: 0 }));
}

export function newRecord(
  given: Omit<SessionRecord, 'steps' | 'quickNotes' | 'home'>,
  steps: readonly PlanStep[],
): SessionRecord {
  return { ...given, steps: waitingSteps(steps), quickNotes: [], home: false };
}

type Start = Pick<OpenSession, 'visit' | 'seed' | 'now' | 'seats'> &
  Partial<Pick<OpenSession, 'henNames' | 'games' | 'undated' | 'automatic' | 'example'>>;

export function sessionIdOf({ groupId, id }: Pick<SessionRecord, 'groupId' | 'id'>): string {
  return groupId ?? id;
}

/** Takes a session up, new or half done. A clock that was put back since cannot make it run backwards. */
export function takeUp(start: Start): OpenSession {
  const times = start.seats.flatMap(({ record, items }) => [
    record.startedAt,
    ...[...record.quickNotes, ...items].map(({ time }) => time),
  ]);
  return {
    henNames: {},
    games: [],
    ...start,
    id: sessionIdOf(start.seats[0].record),
    now: times.reduce((latest, time) => Math.max(latest, Date.parse(time)), start.now),
    stepsOpened: 0,
    holds: [],
    input: 'touch',
  };
}

export function inOffsetOf(startedAt: string, now: number): string {
  const [offset = 'Z', sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)$/.exec(startedAt) ?? [];
  const aheadMs = (sign === '-' ? -60_000 : 60_000) * (60 * Number(hours) + Number(minutes));
  return new Date(now + aheadMs).toISOString().replace('Z', offset);
}

/** The session's time in the offset that it started in, so that a flight or a change of the clocks keeps its order. */
export function timeOf({ now, seats }: OpenSession): string {
  return inOffsetOf(seats[0].record.startedAt, now);
}

/** Long enough for a session that runs past midnight. */
const LONGEST_SESSION_MS = 4 * 3_600_000;

/** Whether items played now would be filed under an earlier day. */
export function isDayOver({ startedAt }: Pick<SessionRecord, 'startedAt'>, now: number): boolean {
  if (now - Date.parse(startedAt) < LONGEST_SESSION_MS) return false;
  return dayOf({ startedAt }) !== dayOf({ startedAt: inOffsetOf(startedAt, now) });
}

export function seatNumbered({ seats }: OpenSession, number: number | undefined): Seat | undefined {
  return seats.find((seat) => seat.number === number);
}

export function itemsOfStep({ seats }: Pick<OpenSession, 'seats'>, at: number): SessionItem[] {
  return seats.flatMap(({ items }) => items.filter((item) => item.step === at));
}

export const runIdOf = ({ visit, stepsOpened }: OpenSession): string => `${visit}-${stepsOpened}`;

export function gameIdOf({ id }: Pick<OpenSession, 'id'>, at: number): string {
  return `${id}-${at}`;
}

/** The seed of a step's boards and deals. Even under a fixed seed, a step that is resumed gets new boards. */
export function seedOfStep(session: OpenSession, at: number): number {
  return session.seed + 1000 * at + itemsOfStep(session, at).length;
}

/** Changes one seat or, without a number, all of them. */
export function changeSeats(session: OpenSession, change: (seat: Seat) => Seat, number?: number): OpenSession {
  const seats = session.seats.map((seat) => ((number ?? seat.number) === seat.number ? change(seat) : seat));
  return { ...session, seats: seats as [Seat, ...Seat[]] };
}

export function changeRecords(
  session: OpenSession,
  change: (record: SessionRecord, seat: Seat) => Partial<SessionRecord>,
  number?: number,
): OpenSession {
  return changeSeats(
    session,
    (seat) => ({ ...seat, record: { ...seat.record, ...change(seat.record, seat) } }),
    number,
  );
}

export function changeStep(
  session: OpenSession,
  at: number,
  change: (step: SessionStep, seat: Seat) => Partial<SessionStep>,
): OpenSession {
  return changeRecords(session, ({ steps }, seat) => ({
    steps: steps.map((step, place) => (place === at ? { ...step, ...change(step, seat) } : step)),
  }));
}

/** Files items in the record of one seat. Each takes the place of any with its id. */
export function fileItems(session: OpenSession, number: number, filed: readonly SessionItem[]): OpenSession {
  if (filed.length === 0) return session;
  const withFiled = (seat: Seat): Seat => ({
    ...seat,
    items: [...new Map([...seat.items, ...filed].map((item) => [item.id, item])).values()],
  });
  return changeSeats(session, withFiled, number);
}
