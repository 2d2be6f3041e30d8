import { expect, test } from 'vitest';
import { supportsOf } from '../../../src/session/gameDials';
import type { Client } from '../../../src/storage/records/client';
import { partsOf, planFrom } from '../../../src/therapy/session/group/groupPlan';
import { groupProblem } from '../../../src/therapy/session/group/groupProblem';
import { memberIds, toggleMember } from '../../../src/therapy/session/group/members';

const seats = (count: number, hasOwnGoals = true) =>
  Array.from({ length: count }, (_, at) => ({
    client: { id: `c${at}`, name: `C${at}`, settings: {}, levels: { sorting: 5 - (at % 3) } } as unknown as Client,
    level: 1,
    supports: supportsOf(),
    hasOwnGoals: hasOwnGoals && at === 0,
  }));

test.each([
  [{}, 1, 'groups.tooFew'],
  [{}, 4, undefined],
  [{}, 5, 'groups.tooMany'],
  [{ spy: false, game: false }, 2, 'groups.nothing'],
  [{ kind: 'tiles' }, 0, 'groups.tooFew'],
  [{ kind: 'tiles' }, 1, undefined],
  [{ kind: 'tiles' }, 6, undefined],
  [{ kind: 'tiles' }, 7, 'groups.tooManyColumns'],
  [{ kind: 'goals' }, 7, 'groups.tooManyColumns'],
])('%j with %i clients: %s', (plan, count, problem) => {
  expect(groupProblem(planFrom(plan), seats(count))?.key).toBe(problem);
});

test('with real tiles all work at the lowest of their levels, and all have the same steps', () => {
  const plan = planFrom({ kind: 'tiles', activity: 'sorting', thenGoals: true });
  const steps = [{ activity: 'sorting', medium: 'tiles', level: 3 }, { activity: 'own' }];
  expect(partsOf(plan, seats(4))).toMatchObject(Array(4).fill({ steps }));
  expect(partsOf({ ...plan, level: 6 }, seats(2, false))).toMatchObject(Array(2).fill({ steps: [{ level: 6 }] }));
});

test('a group in which nobody has a goal of hers cannot tally', () => {
  expect(groupProblem(planFrom({ kind: 'goals' }), seats(3, false))?.key).toBe('groups.noGoals');
});

test('what a saved plan lacks, or has wrong, is as usual', () => {
  expect(planFrom({ kind: 'tiles', activity: 'gone', rounds: 99 })).toEqual({ ...planFrom(), kind: 'tiles' });
});

test('a client who joins sits last, and one who leaves moves nobody', () => {
  const members = ['b', 'a', 'c', 'b', 'b'].reduce(toggleMember, {});
  expect([members, memberIds({ members })]).toEqual([{ a: 1, c: 2, b: 3 }, ['a', 'c', 'b']]);
});
