import * as v from 'valibot';
import { BOT_NAMES } from '../game/bots/bot';
import { FOX, HENS } from '../game/match/hens';
import { LONGEST_NAME } from '../game/match/names';
import { SupportsSchema } from '../game/match/supports';
import type { Player } from '../game/rules/game';
import { MOST_PLAYERS, rulesProblem, type Rules } from '../game/rules/houseRules';
import { Count, RulesSchema, type GameRecord } from '../game/rules/record';
import { CHOICES } from '../settings/schema';
import type { PackedView } from './table/packing';

/** A page that speaks another version is told to update. */
export const PROTOCOL_VERSION = 1;

/** Where sockets connect, from the app's own folder. */
export const SOCKET_PATH = 'hub/';

export const CODE_DIGITS = 6;
export const MOST_GLANCES = 20;
export const REACTIONS = ['cluck', 'cheer', 'oops', 'hello'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** 128 random bits, in hex. */
const Token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const EntryId = v.pipe(v.string(), v.regex(/^[0-9a-f]{16,32}$/));
const ShortText = v.pipe(v.string(), v.maxLength(24));
const Name = v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_NAME), v.regex(/^\P{Cc}*$/u));

export const TableIdSchema = Token;

/** What a device gives as it connects. The token is its only proof of who it is. */
export const HelloSchema = v.object({ version: v.literal(PROTOCOL_VERSION), token: Token });

/** The supports that the referee must know. Print size, language and input method never leave a device. */
const RefereedSupports = v.pick(SupportsSchema, ['hand', 'autoDraw', 'counting']);
export type RefereedSupports = v.InferOutput<typeof RefereedSupports>;

const PlanSchema = v.pipe(
  v.object({
    rules: RulesSchema,
    pace: v.picklist(CHOICES.pace),
    seats: v.pipe(
      v.array(
        v.object({
          /** Empty for the usual name, which each device puts into its own language. */
          name: Name,
          hen: v.picklist([...HENS, FOX]),
          bot: v.optional(v.picklist(BOT_NAMES)),
          /** A person's seat is the host's own unless it is remote. */
          remote: v.optional(v.boolean()),
          supports: RefereedSupports,
        }),
      ),
      v.maxLength(MOST_PLAYERS),
    ),
  }),
  v.check(({ rules, seats }) => !rulesProblem(rules, seats.length) && seats.some(({ bot }) => !bot)),
);

/** The game that a host asks for. */
export type TablePlan = v.InferOutput<typeof PlanSchema>;

/** The events of a match that a device may send. A deal is never among them. */
const SeatEventSchema = v.variant('kind', [
  v.object({
    kind: v.literal('play'),
    by: Count,
    tile: ShortText,
    place: v.optional(ShortText),
    call: v.optional(v.boolean()),
  }),
  v.object({ kind: v.picklist(['draw', 'pass', 'skip', 'reveal', 'counted', 'call']), by: Count }),
  v.object({ kind: v.picklist(['take-back', 'draw-the-rest', 'conceal']) }),
]);
export type SeatEvent = v.InferOutput<typeof SeatEventSchema>;

const CommandSchema = v.variant('kind', [
  // `at` is the position that the sender saw, so that a command which was held up cannot land on a later turn.
  v.object({ kind: v.literal('move'), at: ShortText, event: SeatEventSchema }),
  v.object({ kind: v.picklist(['next-round', 'rematch']), at: ShortText }),
  // A knock with no `person` is from a device that wants to be the table.
  v.object({
    kind: v.literal('knock'),
    person: v.optional(v.object({ name: v.pipe(Name, v.nonEmpty()), supports: RefereedSupports })),
  }),
  // A person needs a `seat`. Giving one that is taken moves it to the guest's device.
  v.object({ kind: v.literal('admit'), guest: Count, seat: v.optional(Count) }),
  // This answers a knock, or sends away a device that is the table.
  v.object({ kind: v.literal('turn-away'), guest: Count }),
  v.object({ kind: v.picklist(['lend', 'give-back', 'remove']), seat: Count }),
  v.object({ kind: v.literal('supports'), seat: Count, supports: RefereedSupports }),
  v.object({ kind: v.picklist(['stop-knocking', 'leave', 'close']) }),
]);

/** What a device asks to have added to a table's log. */
export type Command = v.InferOutput<typeof CommandSchema>;

export const RequestSchema = v.variant('kind', [
  // The host makes up the table's id, so that asking twice opens one table.
  v.object({ kind: v.literal('open'), table: TableIdSchema, plan: PlanSchema }),
  v.object({ kind: v.literal('find'), code: v.pipe(v.string(), v.digits(), v.length(CODE_DIGITS)) }),
  // A socket watches one table at a time. It is sent news at once, and after every change.
  v.object({ kind: v.literal('watch'), table: TableIdSchema }),
  v.object({ kind: v.literal('glance'), tables: v.pipe(v.array(TableIdSchema), v.maxLength(MOST_GLANCES)) }),
  v.object({ kind: v.literal('send'), table: TableIdSchema, id: EntryId, command: CommandSchema }),
  v.object({ kind: v.literal('react'), table: TableIdSchema, seat: Count, reaction: v.picklist(REACTIONS) }),
]);
export type Request = v.InferOutput<typeof RequestSchema>;

export const REFUSALS = [
  // The request itself is at fault.
  ...(['malformed', 'tooLarge', 'noTable'] as const),
  // The table's rules forbid it. `repeated` means that this id is in the log already.
  ...(['notAllowed', 'notYourSeat', 'illegal', 'stale', 'repeated', 'full', 'closed'] as const),
  // A limit was reached.
  ...(['tooFast', 'tooManyTables', 'tooManyCodes', 'tooLong'] as const),
  // The database did not answer. The request may be sent again, with the same id.
  'unavailable',
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** Why a connection is refused, as the message of its error. */
export type Barred = 'update' | 'malformed' | 'crowded';

export interface SeatNews extends Player {
  /** Whose the seat is, as this device sees it. */
  readonly held: 'mine' | 'other' | 'nobody' | 'hen';
  readonly lent: boolean;
  /** The seat's device does not have the table open. */
  readonly away: boolean;
  /** Only a seat's own device is told these. */
  readonly supports?: RefereedSupports | undefined;
}

export interface GuestNews {
  readonly guest: number;
  /** A guest with no name wants to be the table. */
  readonly name?: string | undefined;
  readonly away: boolean;
}

export interface PlayNews {
  /** Goes into each command that depends on the position. */
  readonly at: string;
  /** From 1, and one more with each rematch. */
  readonly game: number;
  readonly view: PackedView;
  /** The seat that is counting its tiles, on whichever device. */
  readonly counter: number | undefined;
  /** The finished rounds. They are left out while they are the same as in the socket's last news. */
  readonly rounds?: GameRecord['rounds'];
}

/** What a device that has been let in may know. */
export interface Inside {
  readonly code: string;
  readonly rules: Rules;
  readonly isHost: boolean;
  readonly seats: readonly SeatNews[];
  /** Only the host is told of these two. */
  readonly knocking: readonly GuestNews[];
  readonly screens: readonly GuestNews[];
  /** There is none in the lobby. */
  readonly play?: PlayNews | undefined;
}

/** All that a device is ever sent about a table. Until it is let in, that holds no name. */
export interface TableNews {
  readonly table: string;
  /** The number of the last entry that this takes in. */
  readonly number: number;
  readonly standing: 'outside' | 'in' | 'sentAway' | 'closed';
  /** This device waits for the host's answer. One that is in can knock for a second person. */
  readonly knocked: boolean;
  readonly hostAway: boolean;
  readonly inside?: Inside;
}

/** A line for the home screen. */
export interface Glance {
  readonly players: readonly Player[];
  readonly state: 'lobby' | 'yourTurn' | 'waiting' | 'finished';
  /** How many guests wait for this device to let them in. */
  readonly knocking: number;
}

export interface Results {
  open: object;
  find: { table: string };
  watch: object;
  /** There is `null` for a table that is gone or closed, or where the device has no place. */
  glance: { glances: (Glance | null)[] };
  /** The entry's number. The entry is on disk. */
  send: { number: number };
  react: object;
}

export type Answer<Kind extends Request['kind'] = Request['kind']> =
  ({ readonly ok: true } & Results[Kind]) | { readonly ok: false; readonly refusal: Refusal };

export interface Reacted {
  readonly table: string;
  readonly seat: number;
  readonly reaction: Reaction;
}

export interface ToHub {
  ask(request: unknown, answer: (answer: Answer) => void): void;
}

export interface ToDevice {
  news(news: TableNews): void;
  reaction(reacted: Reacted): void;
}
