import { expect, test } from 'vitest';
import { STRANDS } from '../../src/activities/ids';
import { chooseNext } from '../../src/path/chooser';
import { ladderOf, milestoneNamed, milestoneOf, MILESTONES, milestonesOf } from '../../src/path/milestones';
import { fitsIn, nextTask } from '../../src/path/playtime';
import { isHard, standingOf, withTry, workingOn } from '../../src/path/standing';
import { seededRandom } from '../../src/tiles/random';
import { LIMITS } from '../activities/limits';
import { seeds } from '../activities/play';
import { dayNamed, tried } from './histories';

const OCCASION = { time: Date.parse(dayNamed(9)), day: dayNamed(9), canPlay: () => true };

/** Asks a child who is right just when `knows` says so. */
function ask(standing, knows, count: number, seed: number) {
  const random = seededRandom(seed);
  const asked = Array.from({ length: count }, () => {
    const { milestone, shown } = chooseNext(standing, OCCASION, random)!;
    const one = { milestone, shown, hard: isHard(standing, milestone), right: knows(milestone) };
    standing = withTry(standing, tried(milestone.id, 9, one.right ? '+' : '-')[0]);
    return one;
  });
  return { asked, standing };
}

const upTo = (stage: number) => (milestone) => milestone.stage <= stage;
/** Where a child stands on the morning after sixty tries. */
const settled = (stage: number, seed: number) => ({
  ...ask(standingOf({}, []), upTo(stage), 60, seed).standing,
  lastDay: standingOf({}, []).lastDay,
});

test('each milestone is one level of its ladder, and comes after all that it needs or covers', () => {
  for (const milestone of MILESTONES) {
    const ladder = ladderOf(milestone);
    expect(milestoneOf({ activity: ladder.id, dials: ladder.levels[milestone.level - 1] })).toBe(milestone);
    const before = [...(milestone.after ?? []), ...(milestone.covers ?? [])].map(milestoneNamed);
    for (const earlier of [...before, ...milestonesOf(milestone.strand).slice(0, milestone.place)])
      expect(earlier.stage, `${earlier.id} before ${milestone.id}`).toBeLessThan(milestone.stage);
  }
});

test.each(Object.entries(LIMITS))('every milestone can be played on the felt of %s', (_, limits) => {
  expect(MILESTONES.filter((one) => !fitsIn(limits, one)).map(({ id }) => id)).toEqual([]);
});

test('age sets where to start looking, and nothing is learned by it', () => {
  const stages = (age) =>
    seeds(30).map((seed) => chooseNext(standingOf({ age }, []), OCCASION, seededRandom(seed))!.milestone.stage);
  expect(Math.max(...stages(undefined))).toBeLessThanOrEqual(1);
  expect(stages(7).filter((stage) => stage >= 1.5).length).toBeGreaterThan(20);
  expect(standingOf({ age: 7 }, []).learned).toEqual({});
});

test.each([-1, 2, 6])('a child who knows up to stage %i never has three hard items running', (stage) => {
  for (const seed of seeds(10)) {
    const { asked } = ask(standingOf({}, []), upTo(stage), 120, seed);
    // A worked example breaks a row too.
    const row = asked.map(({ hard, shown }) => `${shown ? '.' : ''}${hard ? 'H' : '.'}`).join('');
    expect(row).not.toContain('HHH');
  }
});

test('a slip comes back after two other items', () => {
  const back = seeds(20).filter((seed) => {
    const standing = withTry(settled(5, seed), tried('give-5', 9, '-')[0]);
    const { asked } = ask(standing, () => true, 3, seed);
    return asked[0].milestone.id !== 'give-5' && asked.some(({ milestone }) => milestone.id === 'give-5');
  });
  expect(back).toHaveLength(20);
});

test('no milestone fills a playtime', () => {
  for (const seed of seeds(10)) {
    const { standing } = ask(settled(7, seed), upTo(7), 40, seed);
    expect(Math.max(...Object.values(standing.lastDay.tries))).toBeLessThanOrEqual(7);
  }
});

test('a child who is stuck mostly gets the one before and other strands', () => {
  const knows = (one) => (one.strand === 'counting-out' ? one.place < 3 : one.stage <= 2);
  const { asked } = ask(ask(standingOf({}, []), knows, 80, 1).standing, knows, 200, 2);
  const times = (like) => asked.filter(({ milestone }) => like(milestone)).length;
  expect(times(({ id }) => id === 'give-3')).toBeLessThan(20);
  expect(times(({ id }) => id === 'how-many')).toBeGreaterThan(0);
  expect(times(({ strand, place }) => strand === 'counting-out' && place > 3)).toBe(0);
});

test('a child who has caught on is moved on within four items', () => {
  const stuck = [...tried('same-3', 1, '+'.repeat(36)), ...tried('same-5', 1, '-'.repeat(12))];
  const after = (marks: string) =>
    workingOn(standingOf({}, [...stuck, ...tried('same-5', 2, marks)]), 'seeing-how-many')?.id;
  expect(after('+')).toBe('same-5');
  expect(after('++++')).toBe('glance');
});

test('a grown-up moves a child along a strand or back, which changes nothing that is learned', () => {
  const tries = [...tried('give-9', 1, '+++++++'), ...tried('glance', 1, '+++++'), ...tried('glance', 2, '++')];
  const time = `${dayNamed(3)}T09:00:00.000Z`;
  const placed = { 'counting-out': { milestone: 'how-many', time }, 'first-game': { milestone: 'score', time } };
  const [before, moved] = [standingOf({}, tries), standingOf({ placed }, tries)];
  expect(workingOn(moved, 'counting-out')?.id).toBe('how-many');
  expect(workingOn(moved, 'first-game')?.id).toBe('score');
  expect(moved.learned).toEqual(before.learned);
  const onward = standingOf({ placed }, [...tries, ...tried('how-many', 4, '++++')]);
  expect(workingOn(onward, 'counting-out')?.id).toBe('give-3');
});

test.each([undefined, 7])('a newcomer of %s can be moved to any milestone, and is then asked it', (age) => {
  for (const to of MILESTONES) {
    const standing = standingOf(
      { age, placed: { [to.strand]: { milestone: to.id, time: `${dayNamed(3)}T09:00:00Z` } } },
      [],
    );
    expect(workingOn(standing, to.strand)).toBe(to);
    const only = { ...OCCASION, canPlay: ({ strand }) => strand === to.strand };
    const asked = seeds(4).map((seed) => chooseNext(standing, only, seededRandom(seed))!.milestone);
    expect(asked).toContain(to);
    expect(asked.filter(({ place }) => place > to.place)).toEqual([]);
  }
});

test('a step far ahead that a grown-up has chosen is asked in the next playtime', () => {
  const tries = tried('same-3', 1, '+'.repeat(40));
  const placed = { 'counting-out': { milestone: 'count-back', time: `${dayNamed(3)}T09:00:00Z` } };
  for (const seed of seeds(20)) {
    const { asked } = ask(standingOf({ placed }, tries), upTo(2), 36, seed);
    expect(asked.map(({ milestone }) => milestone.id)).toContain('count-back');
  }
});

test('a child for whom nothing is easy is shown every other item, and no more', () => {
  const { asked } = ask(standingOf({}, []), () => false, 100, 1);
  expect(asked.slice(40).filter(({ shown }) => shown)).toHaveLength(30);
});

test('with one color for all pips there are no color tasks, and all the other strands come up', () => {
  const limits = { ...LIMITS.landscape, colors: false };
  const standing = settled(7, 1);
  const ladders = new Set(
    seeds(100).map((seed) => nextTask(standing, limits, `${dayNamed(9)}T10:00:00Z`, seed).activity),
  );
  expect(ladders).not.toContain('colors:color-names');
  expect(ladders.size).toBe(STRANDS.length - 1);
});
