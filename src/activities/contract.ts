import type { Item, ItemResponse } from '../storage/item';
import type { MeasureName, ValueName } from '../storage/measures';
import type { Pose } from '../tiles/overlap';
import type { Random } from '../tiles/random';
import type { Phrase } from '../words/phrase';
import type { ActivityId } from './ids';
import type { Kit, Trial } from './realTiles';
import type { Skill } from './skills';

export type DialValue = string | number | boolean;

/** One setting of an activity's dials. Every activity has `items`, the length of a run. */
export type Dials = { readonly items: number } & Readonly<Record<string, DialValue>>;

/** Turns a table of each dial's values into the type of one setting. */
export type DialsOf<Values extends Record<string, readonly DialValue[]>> = {
  readonly [Dial in keyof Values]: Values[Dial][number] extends number ? number : Values[Dial][number];
};

/** What this screen and this person allow a board. */
export interface BoardLimits {
  /** The felt, in pixels. */
  readonly width: number;
  readonly height: number;
  /** The least short side of anything choosable. */
  readonly minSide: number;
  readonly maxTiles: number;
  /** False when every pip has one color, so that no task may ask about color. */
  readonly colors: boolean;
  /** The side that this person sees best, where the board is on a screen. */
  readonly side?: 'center' | 'left' | 'right';
}

export interface Setup<D = Dials> {
  readonly limits: BoardLimits;
  /** Those who share the screen, each with their own fitted dials. Empty for one person alone. */
  readonly seats: readonly { readonly name: string; readonly hen?: number; readonly dials: D }[];
  /** How many items the run still needs, if the run has a set length. */
  readonly itemsLeft?: number;
  /** The items that these seats, by their place in `seats`, have ended so far. A shared board carries on from them. */
  readonly earlier?: readonly { readonly seat: number; readonly right: boolean }[];
  /** The items that were played to an end with these same dials, oldest first, those before a reload included. */
  readonly played?: readonly Item[];
  /** A level is being found, so the board should be the shortest that is still a fair test of its level. */
  readonly probe?: boolean;
  /** The board is a worked example. */
  readonly example?: boolean;
  /** The same for a few boards running, so that a scene can stay while its questions change. */
  readonly stretch?: number;
}

interface Prompted {
  /** Shown, and spoken whenever it changes. */
  readonly prompt: Phrase;
  /** Draws the prompt's numbers as numerals, or without color, where the usual picture would give the answer away. */
  readonly promptLook?: { readonly face?: 'pips' | 'numerals'; readonly colored?: boolean };
  /** A listening task: the prompt is not written, as long as it can be heard. Written, it waits for Ready. */
  readonly spokenOnly?: boolean;
  /** Whose turn it is, among several people. */
  readonly seat?: number;
  /** Something is being shown or kept in mind. A break would spoil the item, so another is dealt in its place. */
  readonly inMind?: boolean;
  /** For the record: the values that the item in hand carries, however it ends, by the name of their measure. */
  readonly values?: Readonly<Partial<Record<MeasureName, number>>>;
}

/** A turn that ends by itself, in `elapse`. Its clock starts again only when `id` changes. */
export interface Deadline {
  readonly id: string;
  readonly ms: number;
  /** The person must be able to answer in time, so a scan or a dwell makes it longer. */
  readonly stretches?: boolean;
}

export interface ChooseTurn extends Prompted {
  readonly kind: 'choose';
  /** The ids of all that can be chosen now, and of those that lead on. Following `right[0]` finishes the board. */
  readonly choices: readonly string[];
  readonly right: readonly string[];
  /** With a deadline, `right` may be empty: waiting is then the answer. */
  readonly deadline?: Deadline;
  /** Choices that are words. Each is said after the prompt, and marked meanwhile, so that none has to be read. */
  readonly spoken?: readonly { readonly id: string; readonly say: Phrase }[];
  /** Choices that no cue dims, such as Done or a turn button. */
  readonly tools?: readonly string[];
  /** What may be reached for too soon, as a tile is in a race before a corner. It gets the reminder, and no record. */
  readonly tooSoon?: { readonly ids: readonly string[]; readonly reminder: Phrase };
  /** The first cue. */
  readonly tip: Phrase;
  /** For the record: the question in a short notation such as `has 5`, and what is on the board. */
  readonly asked: string;
  readonly shown: readonly string[];
  /** For the record: what has eased this one item, beside the dials' own supports. */
  readonly supports?: readonly string[];
  /** Right and wrong picks look and sound alike. */
  readonly quiet?: boolean;
  readonly canUndo?: boolean;
  /** The board cannot be finished from here, so cues point at Undo. `right` then leads only to the dead end. */
  readonly astray?: boolean;
  /** Told to a screen reader whenever it changes: what others can see, such as the tile in hand. */
  readonly status?: Phrase;
  /** The seat is acting but is not being asked an item, as when calling a tile for the others. */
  readonly unscored?: boolean;
  /** The board's last item has ended and the next has not begun, as when a fallen row is stood up for fun. */
  readonly betweenItems?: boolean;
  /** For the record, where each question is dealt apart: the question's dials, and whether all the seats share it. */
  readonly played?: { readonly dials: Dials; readonly shared: boolean };
}

export type Turn =
  | ChooseTurn
  /**
   * Ends in `elapse`: `ms` after anything being said, or after the pace's beat. It lasts until its words can have been
   * read, unless it is a `glance`, whose length is part of the task. A `brief` one, such as a word of a count, has a
   * part of the beat.
   */
  | (Prompted & { readonly kind: 'wait'; readonly ms?: number; readonly glance?: boolean; readonly brief?: boolean })
  /** Ends in `settle`. */
  | (Prompted & { readonly kind: 'simulate' })
  /** The board is finished. With `endsRun`, so is the run, and the prompt is its result. */
  | (Prompted & { readonly kind: 'done'; readonly endsRun?: boolean });

export type Action =
  /** `lifted` when a drag has only begun, on a board that judges it by where it ends. */
  | { readonly kind: 'choose'; readonly id: string; readonly lifted?: boolean }
  | { readonly kind: 'elapse' }
  | { readonly kind: 'undo' }
  /** A tile was moved by hand, and perhaps let go. */
  | { readonly kind: 'place'; readonly pose: Pose; readonly release: boolean; readonly corrections?: number }
  | { readonly kind: 'settle'; readonly outcome: unknown };

/** An item that has ended. Whatever is left out here is taken from the turn that was answered. */
export type ItemResult = Pick<Item, 'result'> &
  Partial<Pick<Item, 'asked' | 'shown' | 'answers' | 'choices' | 'value' | 'measure' | 'values' | 'spot' | 'guess'>> & {
    /** Whether a measured item went well, for automatic levels. */
    readonly success?: boolean;
  };

export interface Reply<State> {
  readonly state: State;
  /** How the action is judged. Picking a tile up or turning it is no response. */
  readonly response?: Omit<ItemResponse, 'choice' | 'ms'> & { readonly choice?: string };
  /** An earlier pick that was left open, and that this action gives up. It is recorded without a word. */
  readonly givenUp?: Omit<ItemResponse, 'ms'>;
  /** The responses and cues so far belong to the first of these. */
  readonly ended?: readonly ItemResult[];
  /** After a miss, the feedback teaches: "That one has four. Find five." */
  readonly feedback?: Phrase;
  /** In place of the usual chime for a right response. */
  readonly effect?: 'clack' | 'chime' | 'cluck' | 'topple';
}

/** How several people play an activity on one screen. */
export interface Sharing<D = Dials> {
  readonly mostSeats: number;
  /** The dials that say who plays and how, and not how hard a board is. */
  readonly dials: readonly string[];
  /** Those dials as they are set for one person alone. */
  readonly alone: Partial<D>;
  /** Whether the seats answer the same question, which then has one level for them all. */
  sharesQuestion(dials: D, seats: number): boolean;
}

/** An activity is data and pure functions, and its state is plain JSON. One board holds one item or several. */
export interface Activity<D extends Dials = Dials, State = unknown> {
  readonly id: ActivityId;
  readonly skills: readonly Skill[];
  /** Each dial's values, easy to hard. Forms and links are made from these lists. */
  readonly dials: { readonly [Dial in keyof D]: readonly D[Dial][] };
  /** A level's number is its lasting id, which records and links hold. So a new level only ever goes at the end. */
  readonly levels: readonly D[];
  /** The version with the boxed set: questions that the tablet calls, or a trial for the hands. */
  readonly realTiles?: { kit(dials: D, random: Random): Kit } | { trial(dials: D): Trial };
  /** Missing for an activity that only one person can play. */
  readonly sharing?: Sharing<D>;
  /** Dials that suit a board to a person and make it no harder, so that a board keeps its level however they are set. */
  readonly framing?: readonly string[];
  /** The on-off dial that turns the activity into free play. */
  readonly freePlayDial?: string;
  /** Nothing is left of the activity when every pip has one color. */
  readonly needsColor?: boolean;
  /** Whether boards with these dials test reading, so that automatic levels step over them. */
  needsReading?(dials: D): boolean;
  /** The values that an item on screen reports, the main value first. With none, an item is right or wrong. */
  measures?(dials: D): readonly ValueName[];
  /** What is reported beside the accuracy of items that are right or wrong. */
  reports?(dials: D): readonly MeasureName[];
  /** The moment of a freshly dealt board that best shows what its level is like, if that is not the first. */
  pictured?(state: State): State;
  /** What two questions share if they are one question put in two ways, so that neither follows the other. */
  gistOf?(asked: string): string;
  /** Whether a busy pattern is drawn under the board. */
  clutter?(dials: D): boolean;
  /** What the board must not give away. Settings that give the answer away are recorded as supports. */
  tests(dials: D): readonly ('number' | 'color' | 'form' | 'figure' | 'memory' | 'movement')[];
  /** The dials' own supports, such as `edge-anchor`. */
  supports?(dials: D): readonly string[];
  /** The nearest dials that stay within the limits. */
  fit(dials: D, limits: BoardLimits): D;
  start(dials: D, random: Random, setup: Setup<D>): State;
  turn(state: State): Turn;
  step(state: State, action: Action, limits: BoardLimits): Reply<State>;
  /** Whether boards with these dials offer Undo. */
  hasUndo?(dials: D): boolean;
  /** How many items the board holds in all, if not one. */
  itemCount?(state: State): number;
  /** Only a find-all board has this: the targets not found yet, which count as missed if the board is stopped. */
  unfound?(state: State, limits: BoardLimits): readonly ItemResult[];
  /** For a trial whose moves are not responses: what it has come to, if it is begun and not yet ended. */
  soFar?(state: State): ItemResult | undefined;
  /** Runs a `simulate` turn to its end without a screen. */
  simulate?(state: State): Promise<unknown>;
}

/** The props of the default export of each activity's `Board.tsx`. */
export interface BoardProps<State> {
  readonly state: State;
  readonly limits: BoardLimits;
}
