import { isOwn, type Outcome } from '../../storage/item';
import { MEASURES, VALUE_NAMES, type ValueName } from '../../storage/measures';
import { CUE_KINDS, TIMINGS, type CueKind, type Tally, type Timing } from '../../storage/tally';
import { greatest, mean, median, sum } from './statistics';

export interface Totals extends Record<Outcome, number> {
  /** All of it is work on goals that the therapist scores. */
  own?: true;
  /** Independent, cued and missed together: what accuracy is out of. */
  scored: number;
  /** Scored and measured together. */
  counted: number;
  /** Four parts of `not counted`: marked "Don't count", guesses, skipped trials, and work that never ended. */
  excluded: number;
  guesses: number;
  skipped: number;
  unfinished: NonNullable<Tally['unfinished']>;
  /** In percent. */
  accuracy: number | undefined;
  /** On items that ended. The cues on unfinished work are under `unfinished`. */
  cues: Record<CueKind, number>;
  unnamedHelp: number;
  wrongPicks: number;
  durationMs: number;
  untimed: number;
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
    const summarize = { greatest, mean, sum }[MEASURES[name].summary];
    return values.length > 0 ? [[name, { value: summarize(values), items: values.length }]] : [];
  });
  return Object.fromEntries(figures);
}

export function totalsOf(tallies: readonly Tally[]): Totals {
  const total = (part: (tally: Tally) => number): number => sum(tallies.map(part));
  const ended = (outcome: Outcome): number => total((tally) => tally.outcomes[outcome]);
  const [independent, cued, missed] = [ended('independent'), ended('cued'), ended('missed')];
  const scored = independent + cued + missed;
  const cuesIn = (part: (tally: Tally) => Tally['cues'] | undefined): Tally['cues'] =>
    Object.fromEntries(CUE_KINDS.map((kind) => [kind, total((tally) => part(tally)?.[kind] ?? 0)])) as Tally['cues'];
  const skipped = total((tally) => tally.skipped ?? 0);
  const guesses = total((tally) => tally.guesses ?? 0);
  const unfinished = total((tally) => tally.unfinished?.items ?? 0);

  return {
    ...(tallies.length > 0 && tallies.every(isOwn) && { own: true }),
    independent,
    cued,
    missed,
    measured: ended('measured'),
    'not counted': ended('not counted'),
    scored,
    counted: scored + ended('measured'),
    excluded: total((tally) => (tally.finding ? 0 : tally.outcomes['not counted'])) - guesses - skipped - unfinished,
    guesses,
    skipped,
    unfinished: { items: unfinished, cues: cuesIn((tally) => tally.unfinished?.cues) },
    accuracy: scored > 0 ? (100 * independent) / scored : undefined,
    cues: cuesIn((tally) => tally.cues),
    unnamedHelp: total((tally) => tally.unnamedHelp ?? 0),
    wrongPicks: total((tally) => tally.wrongPicks),
    durationMs: total((tally) => tally.durationMs),
    untimed: total((tally) => tally.untimed ?? 0),
    responseTimes: responseTimes(tallies),
    values: measuredValues(tallies),
  };
}

export function countsSomewhere({ outcomes }: Tally): boolean {
  return outcomes.independent + outcomes.cued + outcomes.missed + outcomes.measured > 0;
}

/** The therapist's cues and the app's together. An item scored as cued had at least one cue. */
export function allCues({ cues, unnamedHelp = 0 }: Pick<Tally, 'cues' | 'unnamedHelp'>): number {
  return sum(Object.values(cues)) + unnamedHelp;
}
