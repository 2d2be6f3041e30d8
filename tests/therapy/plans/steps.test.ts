import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ACTIVITIES, findActivity } from '../../../src/activities/catalog';
import { fitGrade } from '../../../src/activities/run/grade';
import { setupProblem } from '../../../src/game/match/setup';
import { PlanStepSchema } from '../../../src/storage/records/plan';
import { setupOf, supportDials, supportsOf } from '../../../src/session/gameDials';
import { READY_MADE } from '../../../src/therapy/plans/readyMade';
import { canPlay, gradeOf, usualStep } from '../../../src/session/steps';

test('a step is played where the therapist left it, else at the plan’s level, else at the client’s', () => {
  const levelOf = (more: object) =>
    gradeOf(findActivity('colors')!, { ...usualStep('colors'), ...more }, { levels: { colors: 4 } }).level;
  expect([{}, { level: 2 }, { level: 2, reached: { level: 1 } }, { level: 99 }].map(levelOf)).toEqual([4, 2, 1, 10]);
});

test('every ready-made step can be stored and played with the dials it names', () => {
  for (const step of Object.values(READY_MADE).flat()) {
    const activity = findActivity(step.activity);
    expect(v.is(PlanStepSchema, step) && canPlay(step, { settings: {} })).toBe(true);
    if (activity) expect(gradeOf(activity, step).changes).toEqual(step.dials ?? {});
  }
});

test('a seat’s supports come back from a step’s dials, and nonsense there gives the usual game', () => {
  const supports = { hand: 'secret', autoDraw: true, counting: 'touch', settings: { size: 'large' } } as const;
  expect(supportsOf({ rules: 'tin', ...supportDials(supports) })).toEqual(supports);
  const dials = { rules: 'poker', bot: 7, hand: 3 };
  const setup = setupOf({ ...usualStep('chicken-foot'), dials }, [{ name: 'Ana', supports: supportsOf(dials) }]);
  expect(setup).toMatchObject({ preset: 'family', seats: [{ name: 'Ana' }, { bot: 'easy' }] });
  expect(setupProblem(setup)).toBeUndefined();
});

test.each([
  { width: 1010, height: 580 },
  { width: 750, height: 850 },
])('beside the strip, a tablet’s felt of $width × $height holds every level as it is set', (felt) => {
  const limits = { ...felt, minSide: 48, maxTiles: 55, colors: true };
  const eased = ACTIVITIES.flatMap((activity) =>
    activity.levels.flatMap((_, at) =>
      fitGrade(activity, { level: at + 1 }, limits).fitted ? [`${activity.id} ${at + 1}`] : [],
    ),
  );
  expect(eased).toEqual([]);
});
