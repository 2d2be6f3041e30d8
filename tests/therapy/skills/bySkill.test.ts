import { expect, test } from 'vitest';
import { ACTIVITIES_AND_LADDERS } from '../../../src/activities/catalog';
import { OTHER_SKILLS, SKILLS } from '../../../src/activities/skills';
import { ladderOf, stepsFor } from '../../../src/therapy/skills/bySkill';
import { LOCALES } from '../../words/translators';

test('no skill is left empty', () => {
  expect(SKILLS.filter((skill) => !ladderOf(skill))).toEqual([...OTHER_SKILLS]);
  expect(OTHER_SKILLS.filter((skill) => stepsFor(skill).length === 0)).toEqual([]);
});

test.each([
  ['strategy', 'long-line', {}, 7],
  ['strategy', 'long-line', { 'long-line': 9 }, 9],
  ['sequencing', 'sequences', {}, 3],
  ['counting-to-nine', 'counting', { counting: 9 }, 5],
  ['fine-motor-control', 'toppling', {}, 3],
])('%s opens %s where the skill is asked for, given the levels %o', (skill, id, levels, level) => {
  expect(stepsFor(skill, { levels }).find(({ activity }) => activity === id)?.level).toBe(level);
});

test('in-hand manipulation is offered only with real tiles', () => {
  expect(new Set(stepsFor('in-hand-manipulation').map(({ medium }) => medium))).toEqual(new Set(['tiles']));
});

test('every support that an activity records has words for the note', () => {
  const supports = ACTIVITIES_AND_LADDERS.flatMap((activity) =>
    activity.levels.flatMap((level) =>
      Object.entries(activity.dials).flatMap(([dial, values]) =>
        values.flatMap((value) => activity.supports?.({ ...level, [dial]: value }) ?? []),
      ),
    ),
  );
  expect([...new Set(supports)].filter((support) => !(support in LOCALES.en.clinic.supports))).toEqual([]);
});
