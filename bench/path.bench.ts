import { span } from '../src/activities/boards/counts';
import { percentile, type Figure } from './figure';
import {
  BESIDE_COLORS,
  countingPassedByDice,
  learnedByTapping,
  passesGivingByLuck,
  placedOff,
  steadyJourney,
  type Journey,
} from './path/trials';

const RUNS = Number(process.env.BENCH_RUNS ?? 300);

const seeds = (count: number): number[] => span(0, count - 1);
const percent = <Run>(runs: readonly Run[], holds: (run: Run) => boolean): number =>
  (100 * runs.filter(holds).length) / runs.length;
const lengths = (journeys: readonly Journey[]): number[] => journeys.map(({ playtimes = Infinity }) => playtimes);
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

function withNothingLearned(name: string, runs: readonly (readonly { id: string }[])[]): Figure {
  const passed = [...new Set(runs.flat().map(({ id }) => id))];
  const value = percent(runs, (learned) => learned.length === 0);
  return { name, value, unit: `% of ${runs.length} runs`, atLeast: 99, note: passed.join(', ') };
}

export default function measure(): Figure[] {
  const off = seeds(3 * RUNS).map((seed) => Math.max(...placedOff(seed, 'in order')));
  const uneven = seeds(RUNS).map((seed) => placedOff(seed, 'uneven'));
  const few = seeds(Math.ceil(RUNS / 3));
  const steady = few.map((seed) => steadyJourney(seed));
  const rates = steady.map(({ firstTry }) => 100 * firstTry);
  const [seeing, mixing] = [false, true].map((mixes) =>
    few.map((seed) => steadyJourney(seed, BESIDE_COLORS, mixes)),
  ) as [Journey[], Journey[]];
  const reached = (journeys: Journey[]): Pick<Figure, 'value' | 'unit' | 'atLeast'> => ({
    value: percent(journeys, ({ playtimes }) => playtimes !== undefined),
    unit: `% of ${journeys.length} runs`,
    atLeast: 100,
  });
  return [
    withNothingLearned(
      'taps at random, and has learned nothing',
      seeds(RUNS).map((seed) => learnedByTapping(seed, 'random')),
    ),
    withNothingLearned(
      'taps one place, and has learned nothing',
      seeds(RUNS).map((seed) => learnedByTapping(seed, 'one place')),
    ),
    withNothingLearned('knows dice and colors, and passes no counting', seeds(RUNS).map(countingPassedByDice)),
    {
      name: 'knows the path up to a milestone, and is within two in every strand',
      value: percent(off, (most) => most <= 2),
      unit: `% of ${off.length} runs`,
      atLeast: 99,
      note: `within one: ${percent(off, (most) => most <= 1).toFixed(1)}%`,
    },
    {
      name: 'knows each strand to a place of its own, and is within two in every strand',
      value: percent(uneven, (strands) => Math.max(...strands) <= 2),
      unit: `% of ${RUNS} runs`,
      note: `${percent(uneven.flat(), (one) => one <= 2).toFixed(1)}% of strands`,
    },
    {
      name: 'gives only up to one less, and passes give N',
      value: percent(seeds(RUNS), passesGivingByLuck),
      unit: `% of ${RUNS} runs`,
    },
    { name: 'steady: right at the first try, lowest run', value: Math.min(...rates), unit: '%', atLeast: 70 },
    { name: 'steady: right at the first try, highest run', value: Math.max(...rates), unit: '%', atMost: 90 },
    {
      name: 'steady: reaches the end',
      ...reached(steady),
      note: `in ${[0.5, 0, 1].map((share) => percentile(lengths(steady), share)).join(', ')} playtimes (median, least, most)`,
    },
    { name: 'mixes red and green: finishes the other strands', ...reached(mixing) },
    {
      name: 'mixes red and green: playtimes for them, over the same child who does not',
      value: mean(lengths(mixing)) / mean(lengths(seeing)),
      atMost: 1.1,
      note: `${mean(lengths(mixing)).toFixed(1)} and ${mean(lengths(seeing)).toFixed(1)}`,
    },
  ];
}
