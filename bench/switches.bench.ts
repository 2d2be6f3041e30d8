import { ACTIVITIES_AND_LADDERS } from '../src/activities/catalog';
import type { Activity } from '../src/activities/contract';
import { advance } from '../src/activities/run/advance';
import { startRun } from '../src/activities/run/deal';
import { nextEvent } from '../src/activities/run/nextEvent';
import { turnOf } from '../src/activities/run/run';
import { DEFAULT_SETTINGS } from '../src/settings/schema';
import { pathTo, planScan } from '../src/ui/input/scanPlan';
import type { Figure } from './figure';

const ROOM = { width: 1110, height: 580, minSide: 48, maxTiles: 55, colors: true };
const MOMENT = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'two-switch' } as const;
const TURNS_LOOKED_AT = 6;

/** The most choices offered at once: at each level, and with each of its dials turned all the way up. */
async function fullestBoard(activity: Activity): Promise<number> {
  const raised = Object.entries(activity.dials).map(([dial, values]) => ({ [dial]: values.at(-1) ?? 0 }));
  let most = 0;
  for (let level = 1; level <= activity.levels.length; level++)
    for (const changes of [{}, ...raised]) {
      let run = startRun({ activity: activity.id, level, changes, seed: level, runId: 'bench' }, ROOM, MOMENT);
      for (let turns = 0; turns < TURNS_LOOKED_AT && !run.finished; turns++) {
        const turn = turnOf(run);
        if (turn.kind === 'simulate') break;
        if (turn.kind === 'choose') most = Math.max(most, turn.choices.length);
        run = advance(run, { ...(await nextEvent(run)), at: MOMENT });
      }
    }
  return most;
}

function costOfPicking(name: string, count: number): Figure[] {
  const board = Array.from({ length: count }, (_, index) => index);
  const plan = planScan(board, []);
  const paths = board.map((target) => pathTo(plan, target) ?? []);
  const steps = paths.map((path) => path.reduce((a, b) => a + b, 0));
  const picks = paths.map((path) => path.length);
  const presses = steps.map((stepCount, index) => stepCount + (picks[index] ?? 0));
  const mean = (values: number[]): number => values.reduce((a, b) => a + b) / count;
  const { scanTime } = DEFAULT_SETTINGS;
  return [
    {
      name: `${name}, ${count} targets, two switches`,
      value: Math.max(...presses),
      unit: 'presses at worst',
      atMost: 16,
      note: `mean ${mean(presses).toFixed(1)}`,
    },
    {
      name: `${name}, ${count} targets, one switch`,
      value: Math.max(...steps) * scanTime,
      unit: 's of waiting at worst',
      note: `mean ${(mean(steps) * scanTime).toFixed(1)} s, and ${Math.max(...picks)} to press`,
    },
  ];
}

export default async function measure(): Promise<Figure[]> {
  const figures = costOfPicking('the whole set', 55);
  for (const activity of ACTIVITIES_AND_LADDERS)
    figures.push(...costOfPicking(activity.id, await fullestBoard(activity)));
  return figures;
}
