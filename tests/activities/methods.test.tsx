import { act } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { ACTIVITIES } from '../../src/activities/catalog';
import { turnOf } from '../../src/activities/run/deal';
import type { RunPlan } from '../../src/activities/run/run';
import { Runner } from '../../src/activities/runner/Runner';
import { useRun, type RunControl } from '../../src/activities/runner/useRun';
import { inputFor, METHODS, pass, show, usePretendPage, type Method } from '../ui/input/page';

usePretendPage();

describe.each(ACTIVITIES)('$id', (activity) => {
  test.each(Object.keys(METHODS) as Method[])('is finished by %s, and the record says so', async (method) => {
    const changes = { items: Math.min(...activity.dials.items) };
    const plan: RunPlan = { activity, level: 3, seed: 7, runId: 'matrix', changes };
    let control!: RunControl;
    function Screen() {
      control = useRun(plan);
      return <Runner control={control} menu={null} />;
    }
    show(<Screen />, { input: inputFor(method), pace: 'instant', motion: 'none' });

    for (let turns = 0; !control.run!.finished; turns++) {
      expect(turns).toBeLessThan(300);
      const turn = turnOf(control.run!);
      const target = turn.kind === 'choose' && document.querySelector(`[data-choice="${turn.right[0]}"]:enabled`);
      await (target ? METHODS[method](target) : pass(500));
      // Boards and the physics load late.
      if (!target) await act(() => vi.dynamicImportSettled());
    }

    const { items } = control.run!;
    expect(new Set(items.map((item) => item.input))).toEqual(new Set([method]));
    expect(items.flatMap((item) => item.responses).filter((response) => response.right === false)).toEqual([]);
  });
});
