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
  // The device still shows the end of a round that the table has left, or no longer does.
  v.object({ kind: v.literal('reading'), reading: v.boolean() }),
  v.object({ kind: v.picklist(['stop-knocking', 'leave', 'close']) }),
]);

/** What a device asks to have added to a table's log. */
export type Command = v.InferOutput<typeof CommandSchema>;

const TableRequestSchema = v.variant('kind', [
  // The host makes up the table's id, so that asking twice opens one table.
  v.object({ kind: v.literal('open'), table: TableIdSchema, plan: PlanSchema }),
  v.object({ kind: v.literal('find'), code: v.pipe(v.string(), v.digits(), v.length(CODE_DIGITS)) }),
  // A socket watches one table at a time. It is sent news at once, and after every change.
  v.object({ kind: v.literal('watch'), table: TableIdSchema }),
  v.object({ kind: v.literal('glance'), tables: v.pipe(v.array(TableIdSchema), v.maxLength(MOST_GLANCES)) }),
  v.object({ kind: v.literal('send'), table: TableIdSchema, id: EntryId, command: CommandSchema }),
  v.object({ kind: v.literal('react'), table: TableIdSchema, seat: Count, reaction: v.picklist(REACTIONS) }),
]);

/** The most characters in one encrypted body, and about the most in a page of them. */
export const LONGEST_BODY = 900_000;
export const PAGE_LENGTH = 250_000;
export const MOST_PUSHED = 200;
/** Of a caseload's devices and recovery codes together. */
export const MOST_MEMBERS = 24;
export const MOST_REMOVED = 500;
export const MOST_MAILBOXES = 2000;
export const LONGEST_CHANNEL_MINUTES = 12 * 60;

/** Encrypted on a device, in base64. The hub cannot read it. */
const Sealed = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_BODY), v.regex(/^[\w+/=-]*$/));
/** The first 128 bits of the SHA-256 of a token's text, in hex. */
const TokenHash = Token;
/** Stands for a record or a client. It is made with the caseload's key, so the hub cannot tell for which. */
const Tag = Token;

/** An entry's place in a log. The id shows whether the hub still has the history that the device knows. */
export const MarkSchema = v.object({ number: Count, id: EntryId });
export type Mark = v.InferOutput<typeof MarkSchema>;

const RingSchema = v.object({
  /** New with each writing. */
  id: Token,
  /** Who may use the caseload, and who no longer may. */
  members: v.pipe(v.array(TokenHash), v.maxLength(MOST_MEMBERS)),
  removed: v.pipe(v.array(TokenHash), v.maxLength(MOST_REMOVED)),
  body: Sealed,
});

/** A caseload's members and keys. Only the members can open its body. */
export type SealedRing = v.InferOutput<typeof RingSchema>;

const CaseloadEntrySchema = v.object({
  id: EntryId,
  /** An entry holds one whole record. It empties the earlier entries of its slot, but for those of a later `version`. */
  slot: Tag,
  version: v.pipe(Count, v.safeInteger()),
  /** The client whose record it is. */
  owner: Tag,
  /** For a deletion: every earlier entry with this slot or owner is emptied, and that owner's mailboxes go. */
  erases: v.optional(Tag),
  body: Sealed,
});
export type CaseloadEntry = v.InferOutput<typeof CaseloadEntrySchema>;

/** `token` is the member's own, which is not the socket's. */
const asMember = { caseload: Token, token: Token };

const CaseloadRequestSchema = v.variant('kind', [
  // This also starts a caseload again on a hub that has lost it.
  v.object({ kind: v.literal('start'), ...asMember, ring: RingSchema, invitation: v.optional(Token) }),
  // A recovery code is a member that does not know its caseload's id.
  v.object({ kind: v.literal('locate'), token: Token }),
  // The socket is told of `changed` from then on. `ring` is the id of the ring that the device has.
  v.object({ kind: v.literal('pull'), ...asMember, after: v.nullable(MarkSchema), ring: v.nullable(Token) }),
  // It is `stale` unless the device has the last entry and the ring, so an entry holds all that its slot held.
  v.object({
    kind: v.literal('push'),
    ...asMember,
    after: v.nullable(MarkSchema),
    ring: Token,
    entries: v.pipe(v.array(CaseloadEntrySchema), v.minLength(1), v.maxLength(MOST_PUSHED)),
  }),
  v.object({ kind: v.literal('ring'), ...asMember, replaces: Token, ring: RingSchema }),
  // The entries, the ring and the mailboxes go, and every member is `removed`.
  v.object({ kind: v.literal('erase'), ...asMember }),
]);

/** A mailbox takes a family's results for one assignment. Its name is the hash of the family's token. */
const MailRequestSchema = v.variant('kind', [
  v.object({
    kind: v.literal('openMailboxes'),
    ...asMember,
    mailboxes: v.pipe(v.array(v.object({ mailbox: TokenHash, owner: Tag })), v.maxLength(MOST_MAILBOXES)),
  }),
  // A letter replaces the earlier one of its slot. The caseload's members are told of `mail`.
  v.object({ kind: v.literal('mail'), token: Token, id: EntryId, slot: Tag, body: Sealed }),
  v.object({ kind: v.literal('receipts'), token: Token }),
  // The `filed` letters are emptied first, and a page of those that still wait is given.
  v.object({
    kind: v.literal('collect'),
    ...asMember,
    filed: v.pipe(v.array(v.object({ mailbox: TokenHash, id: EntryId })), v.maxLength(MOST_PUSHED)),
    /** The letters up to this number are passed over, so that one which cannot be filed holds up no others. */
    after: Count,
  }),
]);

/** A channel is a short-lived log between two devices, for a remote session or for adding a device. */
const ChannelRequestSchema = v.variant('kind', [
  // Whoever knows `channel` may read and post. Only `host` closes it, or opens it again on a hub that has lost it.
  v.object({
    kind: v.literal('openChannel'),
    channel: Token,
    host: Token,
    minutes: v.pipe(Count, v.minValue(1), v.maxValue(LONGEST_CHANNEL_MINUTES)),
  }),
  // The socket is told of `posted` and `signal` from then on.
  v.object({ kind: v.literal('read'), channel: Token, after: v.nullable(MarkSchema) }),
  v.object({ kind: v.literal('post'), channel: Token, id: EntryId, body: Sealed }),
  // A signal is passed to the channel's other sockets, and is not stored.
  v.object({ kind: v.literal('signal'), channel: Token, body: Sealed }),
  v.object({ kind: v.literal('closeChannel'), channel: Token, host: Token }),
]);

export const RequestSchema = v.variant('kind', [
  ...TableRequestSchema.options,
  ...CaseloadRequestSchema.options,
  ...MailRequestSchema.options,
  ...ChannelRequestSchema.options,
]);
export type Request = v.InferOutput<typeof RequestSchema>;

export const REFUSALS = [
  // The request itself is at fault.
  ...(['malformed', 'tooLarge', 'noTable'] as const),
  // The table's rules forbid it. `repeated` means that this id is in the log already.
  ...(['notAllowed', 'notYourSeat', 'illegal', 'stale', 'repeated', 'full', 'closed'] as const),
  // There is no such thing on this hub. A `stranger` is neither a member of the caseload nor `removed` from it.
  ...(['noCaseload', 'noMailbox', 'noChannel', 'stranger', 'removed'] as const),
  // A caseload cannot start. `taken` means that one of its members belongs to another caseload here.
  ...(['needsInvitation', 'badInvitation', 'taken'] as const),
  // A limit was reached.
  ...(['tooFast', 'tooManyTables', 'tooManyChannels', 'tooManyCodes', 'tooLong'] as const),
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
  /** The seat's person is still at the scores of an earlier round. */
  readonly reading?: boolean | undefined;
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

/** A page of a log. Entries that were emptied are left out. */
export interface Page<Entry> {
  /** The hub does not have the entry that `after` named, so this page starts from the beginning. */
  readonly lost: boolean;
  readonly entries: readonly Entry[];
  /** The last entry that this page covers, emptied or not. An empty log has none. */
  readonly mark: Mark | null;
  readonly more: boolean;
}

export interface Pulled extends Page<Pick<CaseloadEntry, 'slot' | 'version' | 'body'> & Mark> {
  /** Left out if the device has it. */
  readonly ring?: SealedRing;
  /** When each member last synced, in milliseconds before now, by the hash of its token. */
  readonly idleMs: Readonly<Record<string, number>>;
}

export interface Letter {
  /** It rises with each letter to a caseload. */
  readonly number: number;
  readonly mailbox: string;
  readonly id: string;
  readonly body: string;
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
  start: object;
  locate: { caseload: string };
  pull: Pulled;
  /** The last of the entries, which are all on disk. */
  push: { mark: Mark };
  ring: object;
  erase: object;
  openMailboxes: object;
  mail: object;
  /** The latest letter of each slot. */
  receipts: { letters: { id: string; filed: boolean }[] };
  collect: { letters: Letter[]; more: boolean };
  openChannel: object;
  read: Page<Mark & { body: string }>;
  /** A repeat is given the number that it has already. */
  post: { number: number };
  signal: object;
  closeChannel: object;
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
  /** Another socket has pushed to the caseload, changed its ring or erased it. */
  changed(): void;
  mail(): void;
  /** Another socket has posted to the channel, or closed it. */
  posted(): void;
  signal(body: string): void;
}
