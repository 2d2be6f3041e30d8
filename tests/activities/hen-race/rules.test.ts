import { describe, expect, test } from 'vitest';
import { findActivity } from '../../../src/activities/catalog';
import type { ChooseTurn, ItemResult, Turn } from '../../../src/activities/contract';
import { leftOf, raceLayout, rowPlaces, scrollFor } from '../../../src/activities/hen-race/layout';
import { LEVELS } from '../../../src/activities/hen-race/levels';
import { dealMoves, moveOf, type RaceState } from '../../../src/activities/hen-race/race';
import { henRace } from '../../../src/activities/hen-race/rules';
import { advance } from '../../../src/activities/run/advance';
import { startRun } from '../../../src/activities/run/deal';
import { startingLevel } from '../../../src/activities/run/grade';
import { nextEvent } from '../../../src/activities/run/nextEvent';
import { seededRandom } from '../../../src/tiles/random';
import { textOf } from '../../words/translators';
import { LIMITS } from '../limits';
import { seeds } from '../play';

const limits = LIMITS.landscape;
const WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

function deal(level: number, seed: number, levels: number[] = []): RaceState {
  const seats = levels.map((own, at) => ({ name: ['Ana', '2'][at], dials: LEVELS[own - 1] }));
  return henRace.start(LEVELS[level - 1], seededRandom(seed), { limits, seats });
}

const choose = (state: RaceState, id: string) => henRace.step(state, { kind: 'choose', id }, limits);
const elapse = (state: RaceState): RaceState => henRace.step(state, { kind: 'elapse' }, limits).state;
const said = (state: RaceState): string => textOf(henRace.turn(state).prompt, 'en');

function play(start: RaceState) {
  const steps: { state: RaceState; turn: Turn }[] = [];
  const items: (ItemResult & { seat?: number })[] = [];
  let state = start;
  for (let turn = henRace.turn(state); turn.kind !== 'done'; turn = henRace.turn(state)) {
    steps.push({ state, turn });
    const reply = turn.kind === 'choose' ? choose(state, turn.right[0]) : { state: elapse(state), ended: [] };
    items.push(...(reply.ended ?? []).map((item) => ({ ...item, seat: turn.seat })));
    state = reply.state;
  }
  return { steps, items, end: state };
}

test.each([1, 3, 6])('at level %i each square is named as she lands on it, and no hop is counted', (level) => {
  for (const seed of seeds(30)) {
    const own = play(deal(level, seed)).steps.filter(({ state }) => state.mover === 0);
    const names = own.map(({ state }) => said(state).toLowerCase()).filter((text) => WORDS.includes(text));
    expect(names).toEqual(WORDS.slice(1));
  }
});

test('hops that cannot go wrong are counted, and never marked right', () => {
  const { items } = play(deal(1, 1));
  expect(new Set(items.map(({ result }) => result))).toEqual(new Set(['measured']));
  expect(items.reduce((sum, { value }) => sum + value!, 0)).toBe(10);
});

test('the player always finishes, and is first more often than not', () => {
  const ends = seeds(300).map((seed) => play(deal(1, seed)).end);
  expect(ends.every(({ racers }) => racers[0].at === 10)).toBe(true);
  const firsts = ends.filter(({ first }) => first === 0).length / ends.length;
  expect(firsts).toBeGreaterThan(0.5);
  expect(firsts).toBeLessThan(0.8);
});

test.each([3, 4, 6, 8, 10])('at level %i no fixed guess does better than the record allows for', (level) => {
  const moves = seeds(1500).flatMap((seed) => dealMoves(LEVELS[level - 1], seededRandom(seed)));
  const asked = moves.filter(({ task }) => task !== 'hop');
  const chance = asked.reduce((sum, { among }) => sum + 1 / among.length, 0) / asked.length;
  for (const place of [0, 1, 2, -1]) {
    const right = asked.filter(({ among, to }) => among.at(place) === to).length;
    expect(right / asked.length).toBeLessThan(chance + 0.025);
  }
  expect(asked.some(({ to }) => to === LEVELS[level - 1].squares)).toBe(false);
});

test('stopping early and hopping too far are both misses, and neither moves the hen', () => {
  const dealt = seeds(50).map((seed) => deal(3, seed));
  const once = choose(
    choose(
      dealt.find((state) => moveOf(state).to === 2)!,
      'flip',
    ).state,
    'hop',
  ).state;
  expect(choose(once, 'done')).toMatchObject({ response: { right: false, confused: { wanted: 2, picked: 1 } } });
  const tooFar = choose(choose(once, 'hop').state, 'hop');
  expect(tooFar.response).toMatchObject({ right: false, confused: { wanted: 2, picked: 3 } });
  expect(tooFar.state.racers[0].at).toBe(2);
  expect(choose(tooFar.state, 'done').ended).toEqual([{ result: 'right', answers: ['2'], choices: 5 }]);
});

test('a wrong square is taught by counting on, and then the same question comes again', () => {
  const steps = seeds(20).flatMap((seed) => play(deal(6, seed)).steps);
  const isIt = ({ turn }: { turn: Turn }) => turn.kind === 'choose' && turn.spoken && turn.asked === 'land 4+2 6';
  const { state: asked, turn } = steps.find(isIt) as { state: RaceState; turn: ChooseTurn };
  let { state } = choose(
    asked,
    turn.choices.find((id) => id !== 'square-6')!,
  );
  const lesson = [];
  for (; henRace.turn(state).kind === 'wait'; state = elapse(state)) lesson.push(said(state).toLowerCase());
  expect(lesson).toEqual(['let’s count on.', 'five', 'six']);
  expect(henRace.turn(state)).toEqual(turn);
});

test('someone who names squares never has to hop, and hears only where the computer lands', () => {
  for (const seed of seeds(30)) {
    const { steps } = play(deal(8, seed));
    expect(steps.flatMap(({ turn }) => (turn.kind === 'choose' ? turn.choices : []))).not.toContain('hop');
    for (const { state } of steps.filter((step) => step.state.mover === 1))
      expect(said(state)).toMatch(/^(Now your friend|She lands on)/);
  }
});

test('what is said of the race is true', () => {
  const heard = seeds(30).flatMap((seed) => play(deal(2, seed)).steps.map(({ state }) => state));
  const leadsAt = (words: string) =>
    new Set(heard.filter((one) => said(one).includes(words)).map(({ racers: [a, b] }) => Math.sign(a.at - b.at)));
  expect(['in front', 'Side by side', 'catch her'].map(leadsAt)).toEqual([1, 0, -1].map((lead) => new Set([lead])));
});

test('it starts at the level for a school child or an adult, unlike the tasks for the hands', () => {
  const starts = (id: string) => (['school', 'adult'] as const).map((who) => startingLevel(findActivity(id)!, who));
  expect(starts('hen-race')).toEqual([3, 5]);
  expect(['turning', 'stacking', 'toppling'].flatMap(starts)).toEqual([1, 1, 1, 1, 1, 1]);
});

test.each([1, 2])('automatic levels go up after one race at level %i', async (level) => {
  const at = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;
  for (const seed of seeds(20)) {
    let run = startRun({ activity: 'hen-race', level, seed, runId: 'run', automatic: true }, limits, at);
    while (!run.finished) run = advance(run, { ...(await nextEvent(run)), at });
    expect(run.grade.level).toBe(level + 1);
  }
});

test('two people share the shorter track, each at their own level, and both finish', () => {
  const { items, end } = play(deal(1, 3, [1, 7]));
  expect(end.racers.map(({ at }) => at)).toEqual([10, 10]);
  expect(new Set(items.map(({ seat, result }) => `${seat} ${result}`))).toEqual(new Set(['0 measured', '1 right']));
  expect(henRace.turn(end)).toMatchObject({ endsRun: true });
  expect(said(end)).toMatch(/^(Ana|Player two) was first/);
});

describe.each(Object.entries({ ...LIMITS, hugeOnItsSide: { ...LIMITS.hugePhone, width: 480 } }))('%s', (_, felt) => {
  test.each([10, 20])('keeps the hen and her next square in view and big enough on a track of %i', (squares) => {
    const layout = raceLayout(felt, squares, true);
    expect(Math.min(2 * layout.side, layout.numbersTop + layout.side - layout.top)).toBeGreaterThanOrEqual(
      felt.minSide,
    );
    for (let at = 0; at < squares; at++) {
      const scroll = scrollFor(layout, felt.width, Math.max(0, at - 8), at);
      expect(leftOf(layout, at) - scroll).toBeGreaterThanOrEqual(0);
      expect(leftOf(layout, at + 2) - scroll).toBeLessThanOrEqual(felt.width);
    }
  });

  test.each([0, 1, 2, 3])('has room under the track for %i buttons', (count) => {
    const layout = raceLayout(felt, 10, count > 1);
    const { tile, buttons } = rowPlaces(layout, felt.width, count);
    expect(tile.side).toBeGreaterThanOrEqual(count === 0 ? felt.minSide : 56);
    for (const { x, y, side } of buttons) {
      expect(side).toBeGreaterThanOrEqual(felt.minSide);
      expect(Math.min(x, felt.width - x, y - layout.numbersTop - layout.side)).toBeGreaterThanOrEqual(side / 2);
    }
  });
});
