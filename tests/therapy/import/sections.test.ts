import { expect, test } from 'vitest';
import { read } from './caseload';

const placed = (...given: Parameters<typeof read>) =>
  read(...given).pupils.map(({ name, school, grade, tags, weekdays }) =>
    [name, school, grade, tags, weekdays].filter(Boolean).join('/'),
  );

const BY_SCHOOL = ['Name|Minutes', 'North Elementary', 'Pupil A|30', 'Pupil B', '', 'Oak Hill', 'Pupil C|30'];

test.each([
  ['schools', BY_SCHOOL, ['Pupil A/North Elementary', 'Pupil B/North Elementary', 'Pupil C/Oak Hill']],
  [
    'labels with headings of their own',
    ['Caseload', 'North School', 'Name|Minutes', 'Pupil A|30', 'Oak Hill', 'Name|Minutes', 'Pupil B|30'],
    ['Pupil A/North School', 'Pupil B/Oak Hill'],
  ],
  ['capitals', ['ID|Name', 'AM', '1|Pupil A', 'PM', '2|Pupil B'], ['Pupil A/AM', 'Pupil B/PM']],
  ['weekdays', ['Name', 'Monday', 'Pupil A', 'Wednesday:', 'Pupil A', 'Pupil B'], ['Pupil A/1,3', 'Pupil B/3']],
  [
    'grades within a school, and those who left',
    ['Name', 'North School', '3rd grade', 'Pupil A', 'Exited', 'Pupil B'],
    ['Pupil A/North School/3', 'Pupil B/Exited'],
  ],
  ['a title', ['North School', 'Name|Minutes', 'Pupil A|30'], ['Pupil A']],
  ['a bare name at the top', ['Name|Minutes', 'Pupil A', 'Pupil B|30'], ['Pupil A', 'Pupil B']],
  ['bare names', ['Name', 'Pupil A', '', 'PUPIL B', 'Pupil High'], ['Pupil A', 'PUPIL B', 'Pupil High']],
])('a sheet with %s', (_, lines, expected) => {
  expect(placed(lines)).toEqual(expected);
  expect(read(lines).problems).toEqual([]);
});

test('she is shown the labels, and can say that they are tags or clients', () => {
  expect(read(BY_SCHOOL).sections).toEqual({ labels: ['North Elementary', 'Oak Hill'], meaning: 'school' });
  expect(read(BY_SCHOOL, { labels: 'tag' }).pupils.at(-1)).toMatchObject({ tags: ['Oak Hill'] });
  expect(placed(BY_SCHOOL, { labels: 'client' })).toHaveLength(5);
});
