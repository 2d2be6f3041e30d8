import { describe, expect, test } from 'vitest';
import { findActivity } from '../../src/activities/catalog';
import { isBoardOver } from '../../src/activities/run/run';
import { linkedPlay } from '../../src/session/freePlay';
import { findingStep, gradeOf, ownLevel, usualStep } from '../../src/session/steps';
import { isOn } from '../../src/settings/own';
import { stepsForHome } from '../../src/therapy/home-practice/assigning';
import { lastPlan } from '../../src/therapy/session/starting';
import { sitDown, stepOf } from './byHand';

const iSpy = findActivity('i-spy')!;
const OLDER_ADULT = { startingPoints: { olderAdult: [] } };

describe('starting levels', () => {
  test.each([
    ['nothing set', {}, {}, 1],
    ['a school child', { firstLevel: 'school' }, {}, 3],
    ['an adult', { firstLevel: 'adult' }, {}, 5],
    ['the starting point for an older adult', OLDER_ADULT, {}, 5],
    ['that, over a choice by hand', { ...OLDER_ADULT, firstLevel: 'school' }, {}, 3],
    ['a level of their own', OLDER_ADULT, { 'i-spy': 1 }, 1],
    ['a level in another ladder', {}, { 'i-spy:figure-ground': 8 }, 1],
  ])('%s', (_, settings, levels, level) => {
    expect(gradeOf(iSpy, usualStep('i-spy'), { settings, levels }).level).toBe(level);
  });

  test('a task for the hands starts at 1 at any age', () => {
    expect(ownLevel(findActivity('stacking')!, { settings: OLDER_ADULT, levels: {} })).toBe(1);
  });

  test('an older adult from version 1 keeps the starting point, and the level', () => {
    const settings = { size: 'large', look: 'plain', speechRate: 0.9, advance: 'tap' } as const;
    expect([isOn(settings, 'olderAdult'), ownLevel(iSpy, { settings, levels: {} })]).toEqual([true, 1]);
  });

  test('play without a client follows the device, until a level is remembered or linked', () => {
    const levelAt = (query, remembered?) =>
      linkedPlay(iSpy, new URLSearchParams(query), remembered, 'adult').grades[0].level;
    expect([levelAt(''), levelAt('', { level: 2, automatic: true }), levelAt('level=1')]).toEqual([5, 2, 1]);
  });
});

describe('Finding a level in a session', () => {
  function answer(play: ReturnType<typeof sitDown>, times: number) {
    for (let time = 0; time < times; time++) {
      play.right();
      if (isBoardOver(play.run())) play.act({ kind: 'next' });
    }
  }

  test('takes a dozen items across a reload, counts none, and sets the level of the next step', () => {
    const play = sitDown([findingStep('colors'), stepOf('colors')]).open();
    answer(play, 5);
    expect(play.seat().levels).toEqual({});
    answer(play.reload().open(), 7);
    expect(play.run().finished).toBe(true);
    expect(play.outcomes()).toEqual(Array(12).fill('not counted'));
    play.send({ kind: 'close' });
    expect(play.open(1).run().grade.level).toBe(10);
  });

  test('changes no level if it is left half way', () => {
    const play = sitDown([findingStep('colors')]).open();
    answer(play, 8);
    play.send({ kind: 'end' });
    expect(play.seat().levels).toEqual({});
  });

  test('is neither repeated next time nor sent home', () => {
    const client = { levels: { colors: 7 }, settings: {} };
    const steps = [findingStep('colors')];
    expect(lastPlan([{ steps }], [], client)?.steps).toEqual([usualStep('colors', client)]);
    expect(stepsForHome(client, steps)).toEqual([{ ...usualStep('colors', client), level: 7, dials: {} }]);
  });
});
