import { handOf, isOwn, outcomeOf, whyUncounted, type Item, type Outcome } from '../../storage/item';
import {
  ASSISTANCE,
  isAssistance,
  MEASURES,
  isOwnValue,
  VALUE_NAMES,
  type MeasureName,
  type OwnValue,
} from '../../storage/measures';
import { CUE_KINDS, type Tally, type Timing } from '../../storage/tally';
import type { Result } from '../measures/conditions';
import type { Totals } from '../measures/totals';
import { shortLevelText, taskName } from './names';
import { sentence } from './sentences';
import type { Writer } from './writer';

/** Near the criterion a value has more digits, so that rounding cannot make a miss look like a match. */
function digitsOf(measure: MeasureName, value: number, criterion?: number | null): number {
  const { digits } = MEASURES[measure];
  const misleads = typeof criterion === 'number' && Math.abs(value - criterion) <= 0.5 * 10 ** -digits;
  return misleads ? digits + 2 : digits;
}

/** A bare number. */
export function figureText(writer: Writer, measure: MeasureName, value: number, criterion?: number | null): string {
  return writer.number(value, digitsOf(measure, value, criterion));
}

/** A time in whole minutes and the seconds left over. It is rounded first, so that the seconds never come to 60. */
function clockParts(time: number, criterion?: number | null): { minutes: number; seconds: number; digits: number } {
  const digits = digitsOf('own-time', time, criterion);
  const rounded = Number(time.toFixed(digits));
  return { minutes: Math.floor(rounded / 60), seconds: rounded % 60, digits };
}

/** "1:30", where there is little room. */
export function clockText(writer: Writer, time: number, criterion?: number | null): string {
  const { minutes, seconds, digits } = clockParts(time, criterion);
  return `${minutes}:${seconds < 10 ? '0' : ''}${writer.number(seconds, digits)}`;
}

/** "45 s", "5 min" or "1 min 30 s". */
function timeText({ t, number }: Writer, time: number, criterion?: number | null): string {
  const { minutes, seconds, digits } = clockParts(time, criterion);
  return [
    minutes > 0 && t('clinic.units.minutes', { value: number(minutes) }),
    (seconds > 0 || minutes === 0) && t('clinic.units.seconds', { value: number(seconds, digits) }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A value with its unit. */
export function valueText(
  writer: Writer,
  measure: MeasureName,
  value: number | null,
  criterion?: number | null,
): string {
  if (value === null) return writer.t('clinic.figure.none');
  if (measure === 'own-time') return timeText(writer, value, criterion);
  if (isAssistance(measure)) return writer.t(`clinic.assistance.${ASSISTANCE[value] ?? 'total'}`);
  const figure = figureText(writer, measure, value, criterion);
  return writer.t(`clinic.measures.${measure}.withUnit`, { value: figure, count: value, defaultValue: figure });
}

/** "Median response time, by dwell". */
export function measureName({ t }: Writer, measure: MeasureName, timing: Timing = 'direct'): string {
  return t(`clinic.measures.${measure}.name`) + (timing === 'direct' ? '' : `, ${t(`clinic.inputs.${timing}`)}`);
}

export function cuesText({ t }: Writer, { cues, unnamedHelp = 0 }: Pick<Tally, 'cues' | 'unnamedHelp'>): string {
  const given = CUE_KINDS.filter((kind) => cues[kind] > 0);
  const parts = given.map((kind) => t(`clinic.cues.${kind}`, { count: cues[kind] }));
  if (unnamedHelp > 0) parts.push(t('clinic.cues.unnamed', { count: unnamedHelp }));
  return parts.join(', ') || t('clinic.cues.none');
}

/** "1 item unfinished (7 verbal cues)". */
export function unfinishedText(writer: Writer, unfinished: Totals['unfinished']): string {
  return writer.t('clinic.note.unfinished', { count: unfinished.items, cues: cuesText(writer, unfinished) });
}

/** "count 12", "1 min 30 s, the mean of 3 times" or "minimal assistance": a value that the therapist recorded. */
export function ownValueText(
  writer: Writer,
  measure: OwnValue,
  { value, items }: { value: number | null; items: number },
  criterion?: number | null,
): string {
  const text =
    measure === 'own-assistance' && value !== null
      ? writer.t(`ownGoals.assistance.${ASSISTANCE[value] ?? 'total'}`)
      : valueText(writer, measure, value, criterion);
  return writer.t(`ownGoals.value.${measure}`, { value: text, count: items });
}

/** "7 of 10 right without a cue (70%), 2 more with a cue". Every figure of her own trials says what it counts. */
export function ownTrialsText(
  writer: Writer,
  { part, whole, cued }: { part: number; whole: number; cued: number },
  { cuedCounts, criterion }: { cuedCounts?: boolean; criterion?: number | null } = {},
): string {
  const { t } = writer;
  const way = cuedCounts ? 'withCues' : 'withoutCues';
  const percent = valueText(writer, 'accuracy', (100 * part) / whole, criterion);
  const main = t(`ownGoals.trials.${way}.figure`, { part, whole, percent });
  return cued > 0 ? `${main}, ${t(`ownGoals.trials.${way}.cued`, { number: cued })}` : main;
}

/** "best count 9", and so on for each value that was measured, the main one first. */
export function measuredTexts(writer: Writer, values: Totals['values']): string[] {
  return VALUE_NAMES.flatMap((name) => {
    const figure = values[name];
    if (!figure) return [];
    if (isOwnValue(name)) return ownValueText(writer, name, figure);
    const value = valueText(writer, name, figure.value);
    // The count picks words such as "no corrections" for a zero.
    return writer.t(`clinic.measures.${name}.inNote`, { value, count: figure.value ?? undefined });
  });
}

/** The one figure that says most, which is accuracy with both its counts or the main value, and any skipped trials. */
export function resultText(writer: Writer, totals: Totals): string {
  const { t } = writer;
  const { accuracy, independent, scored, measured, values, skipped } = totals;
  if (totals.own) {
    const trials = scored > 0 ? [ownTrialsText(writer, { part: independent, whole: scored, cued: totals.cued })] : [];
    return [...trials, ...measuredTexts(writer, values)].join('; ');
  }
  const main =
    accuracy === undefined
      ? measured > 0 && (measuredTexts(writer, values)[0] ?? t('clinic.note.trials', { count: measured }))
      : t('clinic.note.independent', { independent, scored, percents: valueText(writer, 'accuracy', accuracy) });
  return [main, skipped > 0 && t('clinic.note.skipped', { count: skipped })].filter(Boolean).join(', ');
}

/** "Stacking with real tiles, left hand, level 1: best count 2". */
export function resultLine(writer: Writer, result: Result): string {
  const { unfinished } = result.totals;
  const about = [
    taskName(writer, result),
    shortLevelText(writer, result),
    result.baseline && writer.t('ownGoals.baseline').toLowerCase(),
  ];
  const figures = [resultText(writer, result.totals), unfinished.items > 0 && unfinishedText(writer, unfinished)];
  return [about, figures].map((parts) => parts.filter(Boolean).join(', ')).join(': ');
}

/** A trial of her own goal goes by the button that she pressed. */
export function outcomeName({ t }: Writer, item: Item, outcome: Outcome): string {
  return t(isOwn(item) && outcome === 'independent' ? 'session.tiles.right' : `clinic.outcomes.${outcome}`);
}

/** How one item ended, for the list of items: "Unfinished", or "Measured: 9, right hand". */
export function outcomeText(writer: Writer, item: Item): string {
  const { t } = writer;
  const uncounted = whyUncounted(item);
  const measure = VALUE_NAMES.find((name) => name === item.measure);
  if (!uncounted && measure && isOwnValue(measure))
    return sentence(ownValueText(writer, measure, { value: item.value ?? null, items: 1 })).slice(0, -1);
  const hand = handOf(item);
  const details = [
    uncounted === 'finding' && outcomeText(writer, { ...item, finding: undefined }),
    measure && item.value !== undefined && valueText(writer, measure, item.value),
    hand && t(`clinic.withHand.${hand}`),
  ].filter(Boolean);
  const outcome = uncounted ? t(`clinic.uncounted.${uncounted}`) : outcomeName(writer, item, outcomeOf(item));
  return details.length > 0 ? `${outcome}: ${details.join(', ')}` : outcome;
}

/** "Visual closure, level 5, 10:32:07", for the list of items. */
export function itemTaskText(writer: Writer, item: Item): string {
  const level = item.level !== null && shortLevelText(writer, item);
  return [taskName(writer, item), level, item.time.slice(11, 19)].filter(Boolean).join(', ');
}
