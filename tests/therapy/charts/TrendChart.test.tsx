import { expect, test } from 'vitest';
import { ownGoal } from '../../../src/storage/ownGoal';
import { TrendChart } from '../../../src/therapy/charts/TrendChart';
import { goalProgress } from '../../../src/therapy/measures/goal';
import { typedItems } from '../../../src/therapy/paper/typedSession';
import { show, usePretendPage } from '../../ui/input/page';
import { sessionOn } from '../records';

usePretendPage();

test('her own times are charted as a clock, with the baseline apart and no row of cues or levels', () => {
  const goal = { ...ownGoal('g', 'Will sit'), measure: 'own-time', criterion: 120 } as const;
  const sessions = [65, 90, 150].map((value, at) =>
    sessionOn(3 + at, typedItems(goal, { measure: 'own-time', value }, '', at === 0)),
  );
  const { readings } = goalProgress(goal, sessions);
  const { container } = show(<TrendChart measure="own-time" criterion={120} readings={readings} />);

  const chart = container.querySelector('[role=img]')!;
  expect(chart.getAttribute('aria-label')).toMatch(/^Baseline, .*: 1 min 5 s; .*: 1 min 30 s; .*: 2 min 30 s$/);
  expect(chart.textContent).toMatch(/^0:000:301:001:302:002:301:05/);
  expect(container.textContent).not.toMatch(/Cues|level/i);
  expect(chart.querySelector('path[class*=_line_]')!.getAttribute('d')!.match(/[ML]/g)).toEqual(['M', 'M', 'L']);
});
