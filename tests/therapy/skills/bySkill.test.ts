import { expect, test } from 'vitest';
import { ACTIVITIES } from '../../../src/activities/catalog';
import { SKILLS } from '../../../src/activities/skills';
import { tasksFor } from '../../../src/therapy/skills/bySkill';
import { LOCALES } from '../../words/translators';

test('no skill is left empty', () => {
  expect(SKILLS.filter((skill) => tasksFor(skill).length === 0)).toEqual([]);
});

test('in-hand manipulation is offered only with real tiles', () => {
  expect(new Set(tasksFor('in-hand-manipulation').map(({ medium }) => medium))).toEqual(new Set(['tiles']));
});

test('every support that an activity records has words for the note', () => {
  const supports = ACTIVITIES.flatMap((activity) =>
    activity.levels.flatMap((level) =>
      Object.entries(activity.dials).flatMap(([dial, values]) =>
        values.flatMap((value) => activity.supports?.({ ...level, [dial]: value }) ?? []),
      ),
    ),
  );
  expect([...new Set(supports)].filter((support) => !(support in LOCALES.en.clinic.supports))).toEqual([]);
});
