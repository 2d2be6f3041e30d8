import type { Facing } from '../../../activities/boards/facing';
import type { Random } from '../../../tiles/random';
import type { Tile } from '../../../tiles/tile';
import type { Phrase } from '../../../words/phrase';

/** One thing that the tablet asks for. */
export interface Call {
  readonly prompt: Phrase;
  /** For the record, in the notation of the screen's version. */
  readonly asked: string;
  /** Pictured for the client. A gap in a line is `undefined`. */
  readonly model?: readonly (Facing | undefined)[];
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
  /** How many items it is scored as, if not one. */
  readonly items?: number;
  /** Targets that are not found count as missed, even if the run is stopped. */
  readonly findAll?: boolean;
}

/** The tiles that a set-up card asks for, and all that can be called with them. */
export interface Kit {
  readonly tiles: readonly Tile[];
  readonly setUp: readonly Phrase[];
  readonly calls: readonly Call[];
}

export const facing = ({ low, high }: Tile): Facing => [low, high];

/** Enough for a long run without a second set-up. */
const CALLS_ON_A_TABLE = 60;

/** Goes through the options again and again in fresh orders, never with the same one twice running. */
export function inRounds<Option>(options: readonly Option[], random: Random): Option[] {
  const order: Option[] = [];
  while (options.length > 0 && order.length < CALLS_ON_A_TABLE) {
    const round = random.shuffle(options);
    order.push(...(round[0] === order.at(-1) ? round.reverse() : round));
  }
  return order;
}
