import type { Random } from '../tiles/random';
import type { Tile } from '../tiles/tile';
import { phrase, type Phrase } from '../words/phrase';
import type { Facing } from './boards/facing';
import type { FlatDesign } from './boards/flatDesign';

/** One thing that the tablet asks for. */
export interface Call {
  readonly prompt: Phrase;
  /** For the record, in the notation of the screen's version. */
  readonly asked: string;
  /** Pictured for the client. A gap in a line is `null`. */
  readonly model?: readonly (Facing | null)[];
  /** Pictured for the client in place of a line: tiles as they lie on the table. */
  readonly design?: FlatDesign;
  readonly look?: 'uncolored' | 'numerals' | 'covered';
  /** The model is taken away after this long. */
  readonly glanceMs?: number;
  /** What is to be heard is not written. */
  readonly spokenOnly?: boolean;
  /** The labels of the piles to sort into. */
  readonly piles?: readonly Phrase[];
  /** The therapist's key: tiles, words or both. */
  readonly answers: readonly Tile[];
  readonly key?: readonly Phrase[];
  /** How the answer's tiles must lie, which the key then shows. */
  readonly built?: FlatDesign;
  /** How many items the call is scored as, if not one. */
  readonly items?: number;
  /** Targets that are not found count as missed, even if the run is stopped. */
  readonly findAll?: boolean;
}

/** The tiles that a set-up card asks for, and all that can be called with them. */
export interface Kit {
  readonly tiles: readonly Tile[];
  readonly setUp: readonly Phrase[];
  readonly calls: readonly Call[];
  /** The help that the set-up gives, such as `edge-anchor`. Each item of the kit records it. */
  readonly supports?: readonly string[];
}

/** A task for the hands, which is counted and timed and has no right answer. */
export interface Trial {
  readonly counts: 'turned' | 'stacked' | 'toppled';
  /** How many tiles the trial needs. Any tiles will do. */
  readonly tiles: number;
  readonly setUp: readonly Phrase[];
  readonly prompt: Phrase;
  readonly asked: string;
}

/** The limits that dials are fitted to before a kit or a trial is made: a real table holds whatever they ask for. */
export const REAL_TABLE = { width: 4000, height: 3000, minSide: 48, maxTiles: 55, colors: true } as const;

/** The set-up card's lines on how the tiles lie. */
export function layOut(arrangement: 'row' | 'grid' | 'scattered' | 'overlapping'): Phrase[] {
  return [phrase(`session.tiles.lay.${arrangement}`), phrase('session.tiles.putBack')];
}

/** Enough for a long run without a second set-up. */
const CALLS_IN_A_KIT = 60;

/** Goes through the options again and again in fresh orders, never with the same option twice running. */
export function inRounds<Option>(options: readonly Option[], random: Random): Option[] {
  const order: number[] = [];
  while (options.length > 0 && order.length < CALLS_IN_A_KIT) {
    const round = random.shuffle([...options.keys()]);
    order.push(...(round[0] === order.at(-1) ? round.reverse() : round));
  }
  return order.map((at) => options[at] as Option);
}
