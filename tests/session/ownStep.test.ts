import { describe, expect, test } from 'vitest';
import type { TherapistCue } from '../../src/activities/run/run';
import { advanceSession } from '../../src/session/advance';
import { tallyOf } from '../../src/session/ownTally';
import type { OwnGoal, Tap } from '../../src/session/session';
import { usualStep } from '../../src/session/steps';
import { stripOf } from '../../src/session/strip';
import { OWN } from '../../src/storage/item';
import { A, B, sitDown } from './byHand';

const WRITING: OwnGoal = { activity: 'own:writing', name: 'Handwriting', measure: 'accuracy' };
const LEAVING: OwnGoal = { activity: 'own:leaving', name: 'Out of seat', measure: 'own-count' };
const SITTING: OwnGoal = { activity: 'own:sitting', name: 'Sitting', measure: 'own-time' };
const COAT: OwnGoal = { activity: 'own:coat', wording: 'Puts on a coat', measure: 'own-assistance' };
const UNDO = { kind: 'undo' } as const;
const CLOCK = { kind: 'clock' } as const;
const ONE_MORE = { kind: 'count', by: 1 } as const;
const trial = (score: 'right' | 'cued' | 'missed'): Tap => ({ kind: 'trial', score });
const cue = (cue: TherapistCue): Tap => ({ kind: 'cue', cue });

function tallying(goals = [[WRITING, LEAVING, SITTING, COAT]], activity = OWN) {
  const play = sitDown([usualStep(activity)], goals.length, 4, goals).open();
  return Object.assign(play, {
    tap(goal: OwnGoal, ...taps: Tap[]) {
      for (const tap of taps) play.send({ kind: 'tally', seat: A, goal: goal.activity, tap });
    },
    tally: (goal: OwnGoal, seat = A) => tallyOf(play.seat(seat), goal),
  });
}

describe('trials', () => {
  test('go on for as long as she likes, and add up across a reload', () => {
    const play = tallying();
    play.tap(WRITING, ...Array<Tap>(30).fill(trial('right')), trial('cued'));
    play.reload().open();
    play.tap(WRITING, trial('missed'));
    expect(play.tally(WRITING).outcomes).toEqual({ right: 30, cued: 1, missed: 1 });
    expect(play.items()[0]).toMatchObject({ activity: 'own:writing', medium: 'observed', asked: 'Handwriting' });
    expect(play.seat().record.steps[0]).toMatchObject({ status: 'started', activeMs: 34_000 });
  });

  test('that are undone leave their place to the next, and can be undone after a reload', () => {
    const play = tallying();
    play.tap(WRITING, trial('right'), trial('right'), trial('right'), UNDO, UNDO, trial('missed'), trial('cued'));
    expect(play.outcomes()).toEqual(['independent', 'missed', 'cued']);
    play.reload().open();
    play.tap(WRITING, UNDO);
    expect(play.outcomes()).toEqual(['independent', 'missed', 'not counted']);
  });

  test('take the cues that were logged before them, through a reload and an undo', () => {
    const play = tallying();
    play.tap(WRITING, cue('verbal'), cue('physical'));
    expect(play.items()).toMatchObject([{ activity: WRITING.activity, result: 'unfinished' }]);
    play.reload().open();
    play.tap(WRITING, trial('missed'), UNDO, trial('right'), trial('right'));
    expect(play.outcomes()).toEqual(['cued', 'independent']);
    expect(play.items()[0]).toMatchObject({ activity: 'own:writing', cues: { verbal: 1, physical: 1 } });
  });

  test('do not take a cue that was taken back', () => {
    const play = tallying();
    play.tap(WRITING, cue('verbal'), { kind: 'drop-cues' });
    play.tap(WRITING, trial('right'));
    expect(play.outcomes()).toEqual(['independent']);
    expect(stripOf(play.session).cues.verbal).toBe(0);
  });
});

test('a count of none is recorded only when she says so', () => {
  const play = tallying();
  play.tap(LEAVING, ONE_MORE, UNDO);
  expect(play.tally(LEAVING).figure).toBeUndefined();
  play.tap(LEAVING, { kind: 'count', by: 0 });
  expect(play.tally(LEAVING).figure).toBe(0);
  play.tap(LEAVING, ONE_MORE, ONE_MORE, ONE_MORE, UNDO);
  expect(play.items()).toMatchObject([{ measure: 'own-count', value: 2, counted: true }]);
  play.reload().open();
  play.tap(LEAVING, ONE_MORE, ONE_MORE);
  expect(play.tally(LEAVING).figure).toBe(4);
});

test('a clock runs on through a dialog and a reload, and the figure is the mean', () => {
  const play = tallying();
  play.tap(SITTING, CLOCK, CLOCK, CLOCK);
  play.send({ kind: 'hold', why: 'dialog', on: true });
  play.now += 60_000;
  play.reload().open();
  play.tap(SITTING, CLOCK);
  expect(play.items().map(({ value }) => value)).toEqual([1, 64]);
  expect(play.tally(SITTING).figure).toBe(32.5);
});

test('a clock that is running when the step ends is in no figure', () => {
  const play = tallying();
  play.tap(SITTING, CLOCK);
  play.send({ kind: 'close' });
  play.open();
  expect(play.tally(SITTING)).toMatchObject({ clock: undefined, figure: undefined });
  expect(play.outcomes()).toEqual(['not counted']);
});

test('cues that go to a running clock leave no item of their own on view, and the next try is whole', () => {
  const play = tallying();
  play.tap(SITTING, CLOCK);
  play.tap(SITTING, cue('verbal'));
  play.tap(SITTING, CLOCK);
  expect(play.items()).toMatchObject([{ cues: { verbal: 1 } }, { withdrawn: true }]);
  play.tap(WRITING, trial('right'));
  expect(play.items().map(({ withdrawn }) => withdrawn)).toEqual([undefined, undefined]);
});

test('a cue goes with no goal but its own, also when its try is undone', () => {
  const play = tallying();
  const cuesOf = (goal: OwnGoal) => play.tally(goal).tries.map(({ cues }) => cues.verbal + cues.physical);
  play.tap(SITTING, CLOCK, cue('verbal'));
  play.tap(COAT, cue('physical'), cue('physical'), { kind: 'assistance', level: 2 }, UNDO);
  play.tap(WRITING, { kind: 'drop-cues' }, trial('right'));
  play.tap(LEAVING, ONE_MORE);
  play.reload().open();
  play.tap(SITTING, CLOCK);
  play.tap(COAT, { kind: 'assistance', level: 3 });
  expect([WRITING, LEAVING, SITTING, COAT].map(cuesOf)).toEqual([[0], [0], [1], [2]]);
  expect(play.tally(WRITING).outcomes).toEqual({ right: 1, cued: 0, missed: 0 });
});

test('assistance is the most that was needed', () => {
  const play = tallying();
  play.tap(COAT, ...[2, 4, 1, 6].map((level): Tap => ({ kind: 'assistance', level })));
  expect(play.tally(COAT)).toMatchObject({ figure: 4, tries: { length: 3 } });
});

test('a tap changes nothing for a goal that is outside the step, another client’s, or scored another way', () => {
  const play = tallying([[WRITING, LEAVING], [COAT]], WRITING.activity);
  play.tap(LEAVING, ONE_MORE);
  play.tap(WRITING, ONE_MORE, CLOCK);
  play.send({ kind: 'tally', seat: B, goal: WRITING.activity, tap: trial('right') });
  play.tap(LEAVING, cue('verbal'));
  play.cue('verbal', A);
  expect([play.items(A), play.items(B)]).toEqual([[], []]);
});

test('in a group, cues and tries stay with their own client', () => {
  const play = tallying([[WRITING], [COAT], []]);
  play.send({ kind: 'tally', seat: B, goal: COAT.activity, tap: cue('visual') });
  play.tap(WRITING, trial('right'));
  play.send({ kind: 'tally', seat: B, goal: COAT.activity, tap: { kind: 'assistance', level: 2 } });
  expect(play.outcomes(A)).toEqual(['independent']);
  expect(play.items(B)).toMatchObject([{ value: 2, cues: { visual: 1 } }]);
  expect(play.items(2)).toEqual([]);
});

test('a tab takes in another’s later count and added step, and an older read takes nothing back', () => {
  const play = sitDown([usualStep('counting')], 1, 4, [[LEAVING]]);
  const count = (): void => play.send({ kind: 'tally', seat: A, goal: LEAVING.activity, tap: ONE_MORE });
  const behind = play.session;
  play.send({ kind: 'add', step: usualStep(OWN) });
  count();
  const older = play.session;
  count();
  const caughtUp = [older, play.session, older].reduce(
    (tab, stored) => advanceSession(tab, { kind: 'catch-up', stored, now: play.now }),
    behind,
  );
  expect(caughtUp.seats[0].record.steps.map(({ activity }) => activity)).toEqual(['counting', OWN]);
  expect(tallyOf(caughtUp.seats[0], LEAVING).figure).toBe(2);
});
