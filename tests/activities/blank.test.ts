import { expect, test } from 'vitest';
import { ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import { REAL_TABLE } from '../../src/activities/realTiles';
import { seededRandom } from '../../src/tiles/random';
import type { Phrase } from '../../src/words/phrase';
import { textOf } from '../words/translators';
import { seeds } from './play';
import { wander } from './wandering';

const TOTAL = /(makes?|total of|suman?|suma de|total de) (zero|cero)/g;

// Counting asks only for amounts, and a simulated board names no halves.
test.each(ACTIVITIES_AND_LADDERS.filter(({ id, simulate }) => !id.startsWith('counting') && !simulate))(
  '$id calls an empty half blank, and only a total zero',
  async (activity) => {
    const said: (Phrase | undefined)[] = [];
    for (const level of activity.levels)
      for (const seed of seeds(6)) {
        for (const { state, reply } of (await wander(activity, level, seed, 12)).steps) {
          const turn = activity.turn(state);
          said.push(turn.prompt, turn.kind === 'choose' ? turn.tip : undefined, reply.feedback);
        }
        if (activity.realTiles && 'kit' in activity.realTiles) {
          const { calls } = activity.realTiles.kit(activity.fit(level, REAL_TABLE), seededRandom(seed));
          said.push(...calls.map((call) => call.prompt));
        }
      }
    const distinct = [...new Map(said.map((phrase) => [JSON.stringify(phrase), phrase])).values()];
    const texts = distinct.flatMap((phrase) => (phrase ? [textOf(phrase, 'en'), textOf(phrase, 'es')] : []));
    expect(texts.filter((text) => /\b(zero|cero|(el|un) blanca)\b/i.test(text.replace(TOTAL, '')))).toEqual([]);
  },
);
