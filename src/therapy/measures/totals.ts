import type { Outcome } from '../../storage/item';
import { CUE_KINDS, TIMINGS, type CueKind, type Tally, type Timing } from '../../storage/tally';
import { greatest, groupedBy, mean, median, sum } from './statistics';

/** How the values of each measure become one figure. */
const SUMMARIES = {
  height: greatest,
  toppled: greatest,
  count: greatest,
  'angle-error': mean,
  'placement-error': mean,
  corrections: sum,
  drops: sum,
  misfits: sum,
} as const;

export type ValueName = keyof typeof SUMMARIES;
export const VALUE_NAMES = Object.keys(SUMMARIES) as ValueName[];

export interface Totals extends Record<Outcome, number> {
  /** Independent, cued and missed together: what accuracy is out of. */
  scored: number;
  /** In percent. */
  accuracy: number | undefined;
  cues: Record<CueKind, number>;
  unnamedHelp: number;
  wrongPicks: number;
  durationMs: number;
  /** One median for each way of answering that was used. */
  responseTimes: { timing: Timing; seconds: number; items: number }[];
  values: Partial<Record<ValueName, { value: number; items: number }>>;
}

function responseTimes(tallies: readonly Tally[]): Totals['responseTimes'] {
  return TIMINGS.flatMap((timing) => {
    const times = tallies.flatMap((tally) => (tally.timing === timing ? tally.responseMs : []));
    const middle = median(times);
    return middle === undefined ? [] : [{ timing, seconds: middle / 1000, items: times.length }];
  });
}

function measuredValues(tallies: readonly Tally[]): Totals['values'] {
  const figures = VALUE_NAMES.flatMap((name) => {
    const values = tallies.flatMap((tally) => tally.values[name] ?? []);
    return values.length > 0 ? [[name, { value: SUMMARIES[name](values), items: values.length }]] : [];
  });
  return Object.fromEntries(figures);
}

export function totalsOf(tallies: readonly Tally[]): Totals {
  const total = (part: (tally: Tally) => number): number => sum(tallies.map(part));
  const ended = (outcome: Outcome): number => total((tally) => tally.outcomes[outcome]);
  const [independent, cued, missed] = [ended('independent'), ended('cued'), ended('missed')];
  const scored = independent + cued + missed;
  const cues = CUE_KINDS.map((kind) => [kind, total((tally) => tally.cues[kind])]);

  return {
    independent,
    cued,
    missed,
    measured: ended('measured'),
    'not counted': ended('not counted'),
    scored,
    accuracy: scored > 0 ? (100 * independent) / scored : undefined,
    cues: Object.fromEntries(cues),
    unnamedHelp: total((tally) => tally.unnamedHelp ?? 0),
    wrongPicks: total((tally) => tally.wrongPicks),
    durationMs: total((tally) => tally.durationMs),
    responseTimes: responseTimes(tallies),
    values: measuredValues(tallies),
  };
}

export function countsSomewhere({ outcomes }: Tally): boolean {
  return outcomes.independent + outcomes.cued + outcomes.missed + outcomes.measured > 0;
}

/** The therapist's cues and the app's together. An item scored as cued had at least one. */
export function allCues({ cues, unnamedHelp = 0 }: Pick<Tally, 'cues' | 'unnamedHelp'>): number {
  return sum(Object.values(cues)) + unnamedHelp;
}

/** The tallies that count, by activity and medium. */
export function tasksOf(tallies: readonly Tally[]): [Tally, ...Tally[]][] {
  return groupedBy(tallies.filter(countsSomewhere), ({ activity, medium }) => `${activity} ${medium}`);
}
