import type { Tile } from '../../tiles/tile';
import { phrase, type Phrase } from '../../words/phrase';

/** A tile named by its colors, for someone who listens to a task about color. */
export function tileColorsPhrase({ low, high }: Tile): Phrase {
  return phrase('common.say.tile', { first: { color: low }, second: { color: high } });
}
