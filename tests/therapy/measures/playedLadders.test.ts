import { expect, test } from 'vitest';
import { LADDERS } from '../../../src/activities/catalog';
import { blocksOf } from '../../../src/therapy/measures/blocks';
import { reportedUnder } from '../../../src/therapy/measures/reported';
import { simulateRun } from '../../../src/therapy/samples/simulatedPlay';
import { seededRandom } from '../../../src/tiles/random';
import { english, note, sessionOn, spanish } from '../records';

const FLAWLESS = { skill: 1, thinkMs: 800, input: 'touch' } as const;

test.each(LADDERS)('a flawless run of each level of $id gives what the level reports, in words', async (activity) => {
  for (const [at, dials] of activity.levels.entries()) {
    const plan = { activity, level: at + 1, items: dials.items, runId: 'run', startsAt: 0 };
    const { items } = await simulateRun(plan, FLAWLESS, seededRandom(at));
    const [block, ...others] = blocksOf(sessionOn(10, items), items, []);
    expect([block.level, block.totals.accuracy, others]).toEqual([at + 1, 100, []]);
    expect(block.figures.map(({ now }) => now.measure)).toEqual(reportedUnder(block));
    expect(block.figures.filter(({ now }) => now.value === null)).toEqual([]);
    expect(block.search !== undefined).toBe(activity.unfound !== undefined);
    for (const writer of [english, spanish]) {
      expect(note(items, {}, [], writer)).not.toMatch(/clinic\.|\{\{|undefined|NaN/);
      expect(block.supports.filter(({ name }) => !writer.t(`clinic.supports.${name}`, { defaultValue: '' }))).toEqual(
        [],
      );
    }
  }
});
