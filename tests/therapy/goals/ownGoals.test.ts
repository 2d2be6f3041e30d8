import { expect, test } from 'vitest';
import { OWN_MEASURES } from '../../../src/storage/measures';
import { labelOf, ownGoal, ownItem } from '../../../src/storage/ownGoal';
import { asOwn, dateProblem, draftOf, goalOfDraft, withOwnMeasure } from '../../../src/therapy/goals/goalDraft';
import { newGoal, withTask } from '../../../src/therapy/goals/goalForm';
import { resultsOf } from '../../../src/therapy/measures/conditions';
import { goalProgress } from '../../../src/therapy/measures/goal';
import { lastToWriteUp } from '../../../src/therapy/measures/lastToWriteUp';
import { resultLine, valueText } from '../../../src/therapy/wording/figureText';
import {
  goalName,
  goalStatus,
  namesItsActivity,
  scoredByText,
  verdictText,
} from '../../../src/therapy/wording/goalText';
import { A_GOAL } from '../../storage/examples';
import { english, itemsFrom, sessionOn, spanish } from '../records';

const HANDWRITING = { ...ownGoal('g', 'Will write legibly'), name: 'Handwriting', criterion: 80, needed: 2, outOf: 3 };
const TRIALS = { R: 'right', C: 'cued', M: 'missed' };

const scored = (day: number, scores, changes = {}) =>
  sessionOn(
    day,
    scores.map((score, index) => ({
      ...ownItem(HANDWRITING, score, { id: `${index}`, runId: 'run', index, time: '' }),
      ...changes,
    })),
  );
const trials = (day: number, letters: string, changes = {}) =>
  scored(
    day,
    [...letters].map((letter) => TRIALS[letter]),
    changes,
  );
const values = (day: number, measure: string, ...all: number[]) =>
  scored(
    day,
    all.map((value) => ({ measure, value })),
  );
const verdicts = (goal, sessions, writer = english) =>
  goalProgress(goal, sessions).readings.map((reading) => verdictText(writer, goal, reading));

test('a figure of trials says whether cued ones count', () => {
  const sessions = [trials(3, 'RRRCM')];
  expect(verdicts(HANDWRITING, sessions)).toEqual([
    '3 of 5 right without a cue (60%), 1 more with a cue, criterion not met',
  ]);
  expect(verdicts({ ...HANDWRITING, cuedCounts: true }, sessions)).toEqual([
    '4 of 5 right with or without a cue (80%), 1 of them cued, criterion met',
  ]);
  expect(resultsOf(sessions[0].tallies).map((result) => resultLine(english, result))).toEqual([
    'Handwriting: 3 of 5 right without a cue (60%), 1 more with a cue',
  ]);
});

test.each([
  ['own-count', 'higher', 10, [4, 6], 'count 10, criterion met'],
  ['own-count', 'lower', 2, [3], 'count 3, criterion not met'],
  ['own-count', 'lower', 0, [0], 'count 0, criterion met'],
  ['own-time', 'higher', 120, [60, 120], '1 min 30 s (mean of 2), criterion not met'],
  ['own-time', 'lower', 120, [45], '45 s, criterion met'],
  ['own-time', 'higher', 120, [119.97], '1 min 59.97 s, criterion not met'],
  ['own-assistance', 'higher', 2, [1, 3], 'moderate assistance (the most in 2 tries), criterion not met'],
  ['own-assistance', undefined, 2, [0], 'independent, criterion met'],
])('%s, %s than %d, with %j', (measure, better, criterion, all, verdict) => {
  expect(verdicts({ ...HANDWRITING, measure, better, criterion }, [values(3, measure, ...all)])).toEqual([verdict]);
});

test('a time never has 60 seconds', () => {
  expect(valueText(english, 'own-time', 119.97)).toBe('2 min');
});

test.each(OWN_MEASURES)('her own goal on %s is worded in both languages', (measure) => {
  const goal = { ...HANDWRITING, measure, criterion: 2, by: '2026-06-01' };
  const sessions = [measure === 'accuracy' ? trials(3, 'RC') : values(3, measure, 1, 2)];
  for (const writer of [english, spanish])
    for (const text of [scoredByText(writer, goal), verdicts(goal, sessions, writer)[0]])
      expect(text).not.toMatch(/ownGoals\.|clinic\.|\{\{|undefined/);
});

test('a typed baseline is the baseline whatever its day, and is in no N of M', () => {
  const sessions = [trials(3, 'RRRRR'), trials(9, 'RRRRM', { baseline: true })];
  const progress = goalProgress(HANDWRITING, sessions);
  expect(progress).toMatchObject({
    baseline: { day: '2026-03-09' },
    latest: { day: '2026-03-03' },
    metOn: undefined,
    recent: { met: 1, sessions: 1 },
  });
  expect(verdicts(HANDWRITING, sessions)[0]).toBe('4 of 5 right without a cue (80%), baseline');
  expect(goalProgress({ ...HANDWRITING, from: '2026-03-20', fewestItems: 9 }, sessions)).toMatchObject({
    baseline: { value: 80 },
    latest: undefined,
    early: 1,
  });
});

test('a goal with no criterion is charted and never met', () => {
  const goal = { ...HANDWRITING, criterion: null };
  const progress = goalProgress(goal, [trials(3, 'R'), trials(4, 'R'), trials(5, 'R')]);
  expect([progress.readings.length, progress.metOn]).toEqual([3, undefined]);
  expect(goalStatus(english, goal, progress)).toBe('No criterion yet');
});

test('scores by an earlier measure are counted apart, and are never read by the new one', () => {
  const sessions = [trials(3, 'RRR'), values(4, 'own-count', 90), values(5, 'own-time', 30)];
  expect(goalProgress({ ...HANDWRITING, measure: 'own-time' }, sessions)).toMatchObject({
    readings: [{ value: 30 }],
    scoredOtherwise: 2,
  });
});

test('an activity’s goal in other words says what scores it, and can become her own', () => {
  const parts = { wording: 'Client A will write legibly.', needed: 1, outOf: 1, lowestLevel: null, rating: 'some' };
  const goal = { ...A_GOAL, activity: 'i-spy', ...parts };
  const played = [sessionOn(3, itemsFrom('IIIII', { activity: 'i-spy' }))];
  expect(goalProgress(goal, played).metOn).toBe('2026-03-03');
  expect(namesItsActivity(english, goal)).toBe(false);
  expect(namesItsActivity(english, { ...goal, wording: 'Will complete I Spy well' })).toBe(true);
  expect(namesItsActivity(english, { ...goal, activity: 'sorting', wording: 'Will be sorting laundry' })).toBe(false);
  expect(scoredByText(english, goal)).toBe('Scored by I Spy on the screen: with 80% accuracy, in one session.');
  expect(goalName(english, goal, [])).toBe('Write legibly; scored by I Spy on the screen, with 80% accuracy');

  const own = { ...goal, ...asOwn(goal, 'g', 'accuracy') };
  expect(own).toMatchObject({ ...parts, by: goal.by, activity: 'own:g', criterion: null });
  expect(goalProgress(own, played).readings).toEqual([]);
});

test('a new form holds no goal until the scorer and then the activity or the measure are chosen', () => {
  const blank = { ...draftOf(newGoal()), wording: 'Will write' };
  for (const scorer of [undefined, 'activity', 'therapist'])
    expect(goalOfDraft({ ...blank, scorer }, 'g')).toBeUndefined();
  const game = withTask({ ...blank, scorer: 'activity' }, { activity: 'chicken-foot', medium: 'screen' });
  expect(goalOfDraft(game, 'g')).toMatchObject({ measure: 'cues-per-turn', fewestItems: 1 });

  const timed = withOwnMeasure({ ...blank, scorer: 'therapist' }, 'own-time');
  expect(goalOfDraft(timed, 'g')).toMatchObject({ activity: 'own:g', medium: 'observed', criterion: null });
  for (const changes of [{ aim: '1:30' }, { aim: 'soon', better: 'lower' }, { wording: ' ' }])
    expect(goalOfDraft({ ...timed, ...changes }, 'g')).toBeUndefined();
  const set = { ...timed, aim: '1:30', better: 'lower' };
  expect(goalOfDraft(set, 'g')).toMatchObject({ criterion: 90, better: 'lower' });
  expect(goalOfDraft(withOwnMeasure(set, 'own-count'), 'g').criterion).toBeNull();
  expect(withOwnMeasure(withOwnMeasure(set, 'own-count'), 'own-time', set)).toEqual(set);
});

test.each([
  { cuedCounts: true, criterion: 66.6, fewestItems: 3 },
  { measure: 'own-time', criterion: 65, better: 'lower' },
  { measure: 'own-assistance', criterion: 0 },
  { criterion: null },
])('the form gives back a goal with %j as it was', (parts) => {
  const { id, ...goal } = { ...HANDWRITING, ...parts };
  expect(goalOfDraft(draftOf(goal), id)).toEqual(goal);
});

test.each([
  ['2026-03-20', '2026-03-19', undefined, 'beforeStart'],
  ['2026-03-20', '2026-03-19', '2026-03-19', 'beforeStart'],
  [null, '2026-03-09', undefined, 'beforeToday'],
  [null, '2026-03-09', '2026-06-01', 'beforeToday'],
  [null, '2026-03-09', '2026-03-09', undefined],
  [null, '2026-03-10', undefined, undefined],
  ['2026-01-05', '2026-03-09', undefined, undefined],
])('on 10 March, a goal from %s to %s that was due on %s has the problem %s', (from, by, savedBy, problem) => {
  expect(dateProblem(draftOf({ ...HANDWRITING, from, by }), '2026-03-10', savedBy)).toBe(problem);
});

test.each([
  ['By June 2027, given a model, Client A will be able to tie shoes.', 'Tie shoes'],
  ['Para junio, Cliente A escribirá su nombre.', 'Escribirá su nombre'],
  ['Client A will cut along a curved line, in 4 of 5 trials a session.', 'Cut along a curved line'],
  ['Client A will not leave the room', 'Not leave the room'],
  ['Client A will never run and will wait', 'Never run and will wait'],
  ['El alumno no saldrá del aula', 'No saldrá del aula'],
  ['Nunca se levantará sin permiso', 'Nunca se levantará sin permiso'],
  ['El alumno se abrochará el abrigo', 'Se abrochará el abrigo'],
  ['Will copy every letter of the alphabet on lined paper', 'Copy every letter of the alphabet on…'],
  ['Will be able to dress', 'Dress'],
  ['Will focus and will wait', 'Focus and will wait'],
  ['Will not run', 'Not run'],
  ['Needs help now. Will zip a coat.', 'Zip a coat'],
  ['Will will copy a square', 'Copy a square'],
  ['Will B. will copy a square', 'Copy a square'],
  ['Will, given a model, will copy a square', 'Copy a square'],
  ['Will needs help. He will zip a coat.', 'Zip a coat'],
  ['Will copies a square', 'Will copies a square'],
  ['Will escribirá su nombre', 'Escribirá su nombre'],
])('“%s” is called “%s”', (wording, label) => {
  expect(labelOf({ wording })).toBe(label);
});

test('the note on a client’s page is the last with something to tell', () => {
  const worked = trials(3, 'RM');
  const silent = [
    sessionOn(4, [], { minutes: 30, typed: true }),
    trials(5, 'R', { baseline: true }),
    trials(6, 'R', { counted: false }),
  ];
  expect(lastToWriteUp([worked, ...silent])).toBe(worked);
  expect(lastToWriteUp(silent)).toBeUndefined();
  const written = sessionOn(7, [], { plan: 'Try a slant board.' });
  expect(lastToWriteUp([worked, written])).toBe(written);
});
