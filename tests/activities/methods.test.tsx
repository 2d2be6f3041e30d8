import { act } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { ACTIVITIES_AND_LADDERS, findActivity } from '../../src/activities/catalog';
import { partsOfId } from '../../src/activities/ids';
import { turnOf, type Run } from '../../src/activities/run/run';
import { freeSession } from '../../src/session/freePlay';
import { StepScreen } from '../../src/session/screens/StepScreen';
import { useSession } from '../../src/session/screens/useSession';
import { isSwept } from '../sweep';
import { inputFor, METHODS, pass, show, usePretendPage, type Method } from '../ui/input/page';

usePretendPage();

/** The shortest run at one level, or at one level of each task where the tasks are played in different ways. */
const RUNS = ACTIVITIES_AND_LADDERS.flatMap((activity) => {
  const shortest = { activity, id: activity.id, level: 3, items: Math.min(...activity.dials.items) };
  if (activity.id !== 'sorting:executive-function') return [shortest];
  // Three tiles hold both a double and one to press for, within the quickest level's deadline.
  return [{ ...shortest, items: 3 }, ...[5, 7, 9].map((level) => ({ ...shortest, level }))];
});

/** An activity takes every method. A ladder takes one way of scanning, and some take touch, keys or dwell too. */
const methodsFor = (id: string, turn: number) =>
  (Object.keys(METHODS) as Method[]).filter(
    (method, at) => !partsOfId(id).ladder || isSwept(at + turn, method.endsWith('switch') ? 2 : 6),
  );

describe.each(RUNS.map((run, turn) => ({ ...run, turn })))('$id at level $level', (given) => {
  const { activity, level, items: length } = given;
  test.each(methodsFor(given.id, given.turn))('is finished by %s, and the record says so', async (method) => {
    const play = { grades: [{ level, changes: { items: length } }], automatic: false, example: false } as const;
    let run!: Run;
    function Screen() {
      const control = useSession(() => freeSession(activity, play, { visit: 'matrix', seed: 7, now: Date.now() }));
      run = control.session.step!.run as Run;
      return <StepScreen control={control} done={{ label: 'Done', go() {} }} />;
    }
    show(<Screen />, { input: inputFor(method), pace: 'instant', motion: 'none' });

    for (let turns = 0; !run.finished; turns++) {
      expect(turns).toBeLessThan(300);
      const turn = turnOf(run);
      const target = turn.kind === 'choose' && document.querySelector(`[data-choice="${turn.right[0]}"]:enabled`);
      await (target ? METHODS[method](target) : pass(500));
      // Boards and the physics load late.
      if (!target) await act(() => vi.dynamicImportSettled());
    }

    const { items } = run;
    // An item that is answered by waiting shows no method.
    const chosen = items.filter((item) => item.answers.length > 0 || item.result !== 'right');
    expect(new Set(chosen.map((item) => item.input))).toEqual(new Set([method]));
    expect(items.flatMap((item) => item.responses).filter((response) => response.right === false)).toEqual([]);
  });
});

test('in errorless play, a tile that should be pressed waits, however long that takes', async () => {
  const activity = findActivity('sorting:executive-function')!;
  const play = { grades: [{ level: 3 }], automatic: false, example: false } as const;
  let run!: Run;
  function Screen() {
    const control = useSession(() => freeSession(activity, play, { visit: 'slow', seed: 7, now: Date.now() }));
    run = control.session.step!.run as Run;
    return <StepScreen control={control} done={{ label: 'Done', go() {} }} />;
  }
  show(<Screen />, { errorless: 'on', pace: 'instant', motion: 'none' });
  for (let seconds = 0; seconds < 30; seconds++) await pass(1000);
  expect([turnOf(run).deadline?.stretches, run.items]).toEqual([true, []]);
});
