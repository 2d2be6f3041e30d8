import { act, cleanup, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { ThingPicture } from '../../../src/children/yard/things/ThingArt';
import { Yard } from '../../../src/children/yard/Yard';
import YardScreen from '../../../src/children/yard/YardScreen';
import { MILESTONES } from '../../../src/path/milestones';
import type { Standing } from '../../../src/path/standing';
import type { SettingsChanges } from '../../../src/settings/schema';
import * as ids from '../../../src/storage/id';
import { keepsakesOf, type Keepsakes } from '../../../src/storage/records/keepsakes';
import { DEFAULT_PALETTE } from '../../../src/tiles/colors';
import * as speech from '../../../src/ui/sound/speech';
import { inputFor, METHODS, pass, point, show, tap, usePretendPage, type Method } from '../../ui/input/page';
import { numbers, since, standingWith } from './yards';

usePretendPage();

function visit(standing: Standing, kept: Partial<Keepsakes> = {}, settings: SettingsChanges = {}) {
  cleanup();
  const said: string[] = [];
  vi.spyOn(speech, 'say').mockImplementation(async (line) => void said.push(line));
  const yard = { keepsakes: { ...keepsakesOf({}), ...kept }, said, onPlay: vi.fn(), onActivities: vi.fn() };
  function Kept() {
    const [keepsakes, setKeepsakes] = useState(yard.keepsakes);
    const keep = (change: (now: Keepsakes) => Partial<Keepsakes>) =>
      setKeepsakes((yard.keepsakes = { ...yard.keepsakes, ...change(yard.keepsakes) }));
    return (
      <Yard
        keeper={{ keepsakes, keep }}
        standing={standing}
        name="Mía"
        hen={2}
        onPlay={yard.onPlay}
        onActivities={yard.onActivities}
      />
    );
  }
  show(<Kept />, settings);
  return yard;
}

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const plot = (id: string) => all(`[data-plot="${id}"]`)[0]!;
const button = (name: string) => screen.getByRole('button', { name });
const newLabels = () => all('[data-new]').map((one) => one.getAttribute('aria-label'));
const henPlaces = () => all('[data-hen]').map(({ style }) => style.transform);

/** In steps, since each beat is timed only once the last has ended. */
async function wait(seconds: number) {
  for (let step = 0; step < seconds * 10; step++) await pass(100);
}

const NOTHING = standingWith([]);
const IDS = MILESTONES.map(({ id }) => id);

test('each milestone has a picture of its own', () => {
  const pictures = IDS.map((id) => render(<ThingPicture milestone={id} />).container.innerHTML);
  expect(new Set(pictures).size).toBe(IDS.length);
});

describe('a thing', () => {
  test('counts itself one by one, with the numeral in a bubble', async () => {
    const { said } = visit(NOTHING, { seen: since(['touch-3']) });
    await wait(3);
    await tap(plot('touch-3'));
    const bubbles = new Set();
    for (let step = 0; step < 40; step++, await pass(100)) bubbles.add(all('[data-bubble]')[0]?.textContent);
    expect([...bubbles]).toEqual(['1', '2', '3', undefined]);
    expect(said.slice(1)).toEqual(['one', 'two', 'three', 'Three ducks on the pond!']);
  });

  test('has and says the colors of the palette, and stops when another is touched', async () => {
    const { said } = visit(NOTHING, { seen: since(['hear-2']) }, { palette: DEFAULT_PALETTE.toReversed() });
    await wait(3);
    await tap(plot('hear-2'));
    await wait(1);
    await tap(button('The sun'));
    await wait(5);
    expect(said.slice(1)).toEqual(['brown', 'light blue', 'Hello, sun!']);
    expect(plot('hear-2').innerHTML).toContain('#7a4a21');
  });

  test('keeps its ground from sprout to thing, whatever comes later and whatever is forgotten', () => {
    const ground = () => ['count-9', 'zero'].map((id) => plot(id).style.cssText);
    const first = visit(standingWith(['zero'], ['count-9']));
    const before = ground();
    expect(plot('count-9')).toBe(button('A sprout'));
    const second = visit(standingWith(['touch-3', 'count-9', 'zero']), first.keepsakes);
    expect([ground(), plot('count-9')]).toEqual([before, button('A fence with nine posts!')]);
    visit(NOTHING, second.keepsakes);
    expect(ground()).toEqual(before);
  });

  test('can be walked to, wherever it is in a full yard', async () => {
    visit(NOTHING, { seen: since(IDS) }, { size: 'huge' });
    const met = all('[data-plot]').map(({ dataset }) => dataset.plot);
    while (all('[data-walk="next"]')[0]) {
      await tap(all('[data-walk="next"]')[0]!);
      await wait(0.2);
      met.push(...all('[data-plot]').map(({ dataset }) => dataset.plot));
    }
    expect(IDS.filter((id) => !met.includes(id))).toEqual(['numeral-5', 'numeral-9', 'hear-5', 'hear-9']);
  });
});

describe('what is new', () => {
  test('is announced, and sparkles until it is touched', async () => {
    const standing = standingWith(['touch-3', 'touch-5'], ['zero']);
    const yard = visit(standing, { hatched: since([0]), seen: since(['touch-3']) });
    await wait(8);
    expect(yard.said).toEqual([
      'Look! Five apples on the tree!',
      'Henrietta lives here now!',
      'Look! Something is growing.',
    ]);
    await tap(plot('touch-5'));
    await tap(button('Henrietta'));
    await wait(1);
    expect(newLabels()).toEqual(['A sprout']);
    visit(standing, yard.keepsakes);
    expect(newLabels()).toEqual(['A sprout']);
  });

  test('shines one at a time: as it is spoken of, and then the latest until it is touched', async () => {
    const shining = () => all('[data-shining]').map(({ parentElement }) => parentElement!.getAttribute('aria-label'));
    const { said } = visit(standingWith(['touch-5'], ['zero', 'count-9'], '2026-03-02'), {
      hatched: { ...since([0]), ...since([1], '2026-03-02') },
    });
    const seen = [];
    for (let line = 0; line < 4; line++, await wait(2.3)) seen.push(shining());
    const apples = 'Five apples on the tree!';
    expect(seen).toEqual([[apples], ['Dot'], ['A sprout'], [apples]]);
    expect(said).toEqual([`Look! ${apples}`, 'Dot lives here now!', 'Look! Something is growing.']);
    await tap(plot('touch-5'));
    await wait(1);
    expect(shining()).toEqual(['Dot']);
  });

  test('is brought into view, the latest first', () => {
    const kept = { seen: since([...IDS.slice(0, -1), 'hen:0']), hatched: since([0]), gifts: since([0], '2026-03-02') };
    visit(standingWith(['score'], [], '2026-03-03'), kept);
    expect(newLabels()).toEqual(['A scoreboard! Four and five make nine.']);
    visit(standingWith(['score'], [], '2026-03-01'), kept);
    expect(newLabels()).toEqual(['Henrietta']);
  });

  test.each([
    [27, 'Misty has something new to wear!'],
    [28, 'Henrietta has a new chick!'],
    [47, 'A butterfly has come to see Dot!'],
    [100, 'Here is a berry for Henrietta!'],
  ])('is there after gift %i', async (count, line) => {
    const seen = since([...numbers(9).map((hen) => `hen:${hen}`), ...numbers(count - 1).map((gift) => `gift:${gift}`)]);
    const { said } = visit(NOTHING, { hatched: since(numbers(9)), gifts: since(numbers(count)), seen });
    await wait(3);
    expect([said, newLabels().length]).toEqual([[line], 1]);
  });
});

describe('the hens', () => {
  const TWO = { hatched: since([0, 1]), seen: since(['hen:0', 'hen:1']) };

  test('who have not hatched are eggs in the nest', async () => {
    const { said } = visit(NOTHING, TWO);
    await tap(plot('nest'));
    await wait(6);
    expect(said.slice(-2)).toEqual(['seven', 'Who will hatch next?']);
  });

  test.each([
    ['Dot', 4],
    ['Feed the hens', 3],
    ['The coop', 5],
  ])('and what is around them answer in several ways: %s in %i', async (name, ways) => {
    const { said } = visit(NOTHING, TWO, { motion: 'none' });
    const answers = new Set();
    for (let touch = 0; touch < 6; touch++) {
      await wait(1);
      const before = said.length;
      await tap(button(name));
      await wait(1);
      answers.add(said[before]);
    }
    expect(answers.size).toBe(ways);
  });

  test('have more flowers around them after each shower', async () => {
    visit(NOTHING, TWO);
    for (const flowers of [6, 12]) {
      await tap(button('A cloud'));
      await wait(1);
      expect(all('[data-watered]')).toHaveLength(flowers);
    }
  });

  test.each(Object.keys(METHODS) as Method[])('can be moved and fed, and Play pressed, by %s', async (method) => {
    const yard = visit(NOTHING, TWO, { input: inputFor(method), motion: 'none' });
    const before = henPlaces();
    await METHODS[method](button('Dot'));
    await wait(0.1);
    const { left, top } = button('Spot 2').style;
    await METHODS[method](button('Spot 2'));
    expect(henPlaces()).toEqual([before[0], `translate(${left}, ${top})`]);
    expect(Object.keys(yard.keepsakes.spots)).toEqual(['1']);
    await METHODS[method](button('Feed the hens'));
    expect(all('[data-seed]')).toHaveLength(2);
    await METHODS[method](button('Play'));
    expect([yard.onPlay.mock.calls.length, yard.onActivities.mock.calls.length]).toEqual([1, 0]);
  });

  async function placesVisited(settings: SettingsChanges, first?: () => unknown) {
    vi.spyOn(ids, 'freshSeed').mockReturnValue(1);
    visit(NOTHING, TWO, { motion: 'full', ...settings });
    await first?.();
    const visited = [new Set(), new Set()];
    for (let second = 0; second < 60; second++, await pass(1000))
      henPlaces().forEach((at, hen) => visited[hen]!.add(at));
    return visited.map(({ size }) => size > 1);
  }

  test('wander, but not with the focus or beside a pointer', async () => {
    expect(await placesVisited({})).toEqual([true, true]);
    expect(await placesVisited({}, () => act(async () => button('Dot').focus()))).toEqual([true, false]);
    expect(await placesVisited({}, () => point('move', document.body, { pointerType: 'mouse' }))).toEqual([
      false,
      false,
    ]);
  });

  test.each([{ motion: 'none' }, { input: 'one-switch' }, { input: 'dwell' }] as const)(
    'hold still with %o',
    async (settings) => {
      expect(await placesVisited(settings)).toEqual([false, false]);
    },
  );
});

test('the plain look goes home', () => {
  location.hash = '#/yard';
  show(<YardScreen />, { look: 'plain' });
  expect([location.hash, all('[data-yard]')]).toEqual(['#/', []]);
});
