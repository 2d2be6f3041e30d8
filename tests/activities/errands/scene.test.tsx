import { describe, expect, test } from 'vitest';
import { span } from '../../../src/activities/boards/counts';
import { dealErrand, ERRANDS, withReason } from '../../../src/activities/errands/errand';
import { ErrandScene, type ErrandSceneProps } from '../../../src/activities/errands/ErrandScene';
import { errandLayout } from '../../../src/activities/errands/layout';
import { CORNERS } from '../../../src/activities/errands/scenery/corners';
import { castPlaces, heap } from '../../../src/activities/errands/scenery/places';
import type { SettingsChanges } from '../../../src/settings/schema';
import { seededRandom } from '../../../src/tiles/random';
import { phrase } from '../../../src/words/phrase';
import { show, usePretendPage } from '../../ui/input/page';
import { textOf } from '../../words/translators';
import { LIMITS } from '../limits';

usePretendPage();

function shown(settings: SettingsChanges, props: Partial<ErrandSceneProps> = {}) {
  const errand = { thing: 'apple', hen: 2 } as const;
  show(<ErrandScene errand={errand} limits={LIMITS.landscape} moment="solved" brought={7} {...props} />, settings);
  return ['[data-land]', '[data-mood="happy"]', '[data-thing="apple"]'].map(
    (it) => document.querySelectorAll(it).length,
  );
}

test.each([
  [{}, [1, 1, 7]],
  [{ theme: 'contrast' }, [0, 1, 7]],
  [{ look: 'plain' }, [0, 0, 0]],
] as const)('with %j, a solved errand has this many backdrops, happy hens and things: %j', (settings, counts) => {
  expect(shown(settings)).toEqual(counts);
});

test('where the task needs all the room, the hen still comes to cheer', () => {
  expect(shown({}, { limits: LIMITS.hugePhone })).toEqual([1, 1, 0]);
});

describe.each(ERRANDS)('%s', (thing) => {
  test('up to twenty things are heaped on the felt, clear of the task', () => {
    for (const felt of [LIMITS.landscape, LIMITS.portrait, LIMITS.phone]) {
      const { cast, task } = errandLayout(felt);
      for (const count of span(0, 20)) {
        const places = heap(count, castPlaces(cast!).holder, CORNERS[thing].bed);
        const clear = places.filter(({ left, top, side }) => left + side <= task.left || top + side <= task.top);
        expect(clear.filter(({ left, top }) => left >= 0 && top >= 0)).toHaveLength(count);
      }
    }
  });

  test.each(['en', 'es'])('its reason is put in three ways in %s', (language) => {
    const errands = span(1, 30).map((seed) => dealErrand(seededRandom(seed), { stretch: ERRANDS.indexOf(thing) }));
    const said = new Set(errands.map((errand) => textOf(withReason(errand, phrase('common.done')), language)));
    expect([...said].filter((text) => !/\{\{|\.say\./.test(text))).toHaveLength(3);
  });
});
