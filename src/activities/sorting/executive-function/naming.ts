import { half, phrase, type Phrase } from '../../../words/phrase';
import type { Facing } from '../../boards/facing';

/** A tile named half by half, as it lies. A double is not called one, since seeing that is the task. */
export function halvesPhrase([first, second]: Facing): Phrase {
  return phrase('common.say.tile', { first: half(first, true), second: half(second, true) });
}
