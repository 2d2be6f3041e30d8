import type { Random } from '../../tiles/random';
import { phrase } from '../../words/phrase';
import { span } from '../boards/counts';
import { lowFirst } from '../boards/facing';
import { layOut, type Call, type Kit } from '../realTiles';
import { deal } from './deal';
import type { SortingDials } from './levels';
import { belongs, nestNotation, nestsFor, type Nest } from './nests';
import { nestPhrase } from './teaching';

const RULES_IN_A_KIT = 12;

export function kit(dials: SortingDials, random: Random): Kit {
  const { rounds, tiles, clues } = deal(dials, random);
  const { rule, range } = dials;
  const hidden = rule === 'hidden';

  function sortInto(nests: readonly Nest[], round: number): Call {
    const asked = nests.map(nestNotation).join(' | ');
    const [only] = nests;
    if (only && nests.length === 1) {
      const answers = tiles.filter((tile) => belongs(tile, only));
      return {
        prompt: phrase('sorting.say.pickOut', { what: nestPhrase(only) }),
        asked,
        answers,
        items: answers.length,
      };
    }
    const piles = nests.map(nestPhrase);
    if (!hidden) {
      const prompt = phrase(round > 0 ? 'session.say.sortAgain' : 'session.say.sort');
      const answers = nests.flatMap((nest) => tiles.filter((tile) => belongs(tile, nest)));
      return { prompt, asked, piles, answers, items: tiles.length };
    }
    const model = nests.flatMap((nest, at) => [
      ...(at > 0 ? [null] : []),
      ...clues.filter((clue) => belongs(clue, nest)).map(lowFirst),
    ]);
    return { prompt: phrase('session.say.sortHidden'), asked, model, answers: [], key: piles, items: tiles.length };
  }

  // Picking out goes on with the same tiles, for as long as there are other rules that some of them meet.
  const picksOut = rounds[0]?.length === 1 && rule !== 'hidden' && rule !== 'changing';
  const further = picksOut ? span(1, RULES_IN_A_KIT).map(() => nestsFor(rule, 1, range, random)) : [];
  const calls = new Map([...rounds, ...further].map(sortInto).map((call) => [call.asked, call]));
  return {
    tiles: [...tiles, ...clues],
    setUp: [...layOut('grid'), phrase(hidden ? 'session.tiles.hiddenRule' : 'session.tiles.eachTile')],
    calls: [...calls.values()].filter((call) => call.items),
  };
}
