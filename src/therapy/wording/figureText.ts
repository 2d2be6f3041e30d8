import { handOf, outcomeOf, whyUncounted, type Item } from '../../storage/item';
import { ASSISTANCE, MEASURES, VALUE_NAMES, type MeasureName } from '../../storage/measures';
import { CUE_KINDS, type Tally, type Timing } from '../../storage/tally';
import type { Result } from '../measures/conditions';
import type { Totals } from '../measures/totals';
import { shortLevelText, taskName } from './names';
import type { Writer } from './writer';

/** A bare number. Near the criterion it has more digits, so that rounding cannot make a miss look like a match. */
export function figureText(writer: Writer, measure: MeasureName, value: number, criterion?: number): string {
  const { digits } = MEASURES[measure];
  const misleads = criterion !== undefined && Math.abs(value - criterion) <= 0.5 * 10 ** -digits;
  return writer.number(value, misleads ? digits + 2 : digits);
}

/** A value with its unit. */
export function valueText(writer: Writer, measure: MeasureName, value: number | null, criterion?: number): string {
  if (value === null) return writer.t('clinic.figure.none');
  if (measure === 'assistance') return writer.t(`clinic.assistance.${ASSISTANCE[value] ?? 'total'}`);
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

/** "best count 9", and so on for each value that was measured, the main one first. */
export function measuredTexts(writer: Writer, values: Totals['values']): string[] {
  return VALUE_NAMES.flatMap((name) => {
    const figure = values[name];
    return figure ? writer.t(`clinic.measures.${name}.inNote`, { value: valueText(writer, name, figure.value) }) : [];
  });
}

/** The one figure that says most, which is accuracy with both its counts or the main value, and any skipped trials. */
export function resultText(writer: Writer, totals: Totals): string {
  const { t } = writer;
  const { accuracy, independent, scored, measured, values, skipped } = totals;
  const main =
    accuracy === undefined
      ? measured > 0 && (measuredTexts(writer, values)[0] ?? t('clinic.note.trials', { count: measured }))
      : t('clinic.note.independent', { independent, scored, percents: valueText(writer, 'accuracy', accuracy) });
  return [main, skipped > 0 && t('clinic.note.skipped', { count: skipped })].filter(Boolean).join(', ');
}

/** "Stacking with real tiles, left hand, level 1: best count 2". */
export function resultLine(writer: Writer, result: Result): string {
  const { unfinished } = result.totals;
  const about = [taskName(writer, result), shortLevelText(writer, result)];
  const figures = [resultText(writer, result.totals), unfinished.items > 0 && unfinishedText(writer, unfinished)];
  return [about, figures].map((parts) => parts.filter(Boolean).join(', ')).join(': ');
}

/** How one item ended, for the list of items: "Unfinished", or "Measured: 9, right hand". */
export function outcomeText(writer: Writer, item: Item): string {
  const { t } = writer;
  const uncounted = whyUncounted(item);
  const measure = VALUE_NAMES.find((name) => name === item.measure);
  const hand = handOf(item);
  const details = [
    uncounted === 'finding' && outcomeText(writer, { ...item, finding: undefined }),
    measure && item.value !== undefined && valueText(writer, measure, item.value),
    hand && t(`clinic.withHand.${hand}`),
  ].filter(Boolean);
  const outcome = uncounted ? t(`clinic.uncounted.${uncounted}`) : t(`clinic.outcomes.${outcomeOf(item)}`);
  return details.length > 0 ? `${outcome}: ${details.join(', ')}` : outcome;
}

/** "Visual closure, level 5, 10:32:07", for the list of items. */
export function itemTaskText(writer: Writer, item: Item): string {
  const level = item.level !== null && shortLevelText(writer, item);
  return [taskName(writer, item), level, item.time.slice(11, 19)].filter(Boolean).join(', ');
}
