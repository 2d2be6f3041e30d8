import type { SkillMeasure } from '../../storage/measures';
import type { Tally } from '../../storage/tally';
import type { Compared } from '../measures/blocks';
import type { Errors } from '../measures/errors';
import type { Finding } from '../measures/findings';
import { ERRORS_COUNTED, type Figure, type SkillFigure } from '../measures/skillFigures';
import { totalsOf } from '../measures/totals';
import { measureName, valueText } from './figureText';
import { levelText } from './names';
import type { Writer } from './writer';

/** A ladder's measure with the counts behind it: "3 s (5 of 6 right)", or "3 in 20 items". */
export function skillValueText(writer: Writer, measure: SkillMeasure, figure: Figure, criterion?: number): string {
  const { items, fraction, seconds = 0 } = figure;
  const value = valueText(writer, measure, figure.value, criterion);
  if (figure.value === null) return writer.t('clinic.figure.noneIn', { count: items });
  if (figure.longestTried) return writer.t('clinic.figure.longestTried', { value });
  return writer.t(`clinic.measures.${measure}.withCounts`, {
    ...fraction,
    value,
    count: items,
    seconds: writer.number(seconds),
    defaultValue: value,
  });
}

/** "False starts: 3 in 20 items". */
export function skillFigureText(writer: Writer, figure: SkillFigure): string {
  return `${measureName(writer, figure.measure, figure.timing)}: ${skillValueText(writer, figure.measure, figure)}`;
}

/** A figure's name in a block, which says so if the figure covers the session's other levels too. */
export function comparedName(writer: Writer, { now, pooled }: Compared): string {
  const name = measureName(writer, now.measure, now.timing);
  return pooled ? writer.t('clinic.figure.pooled', { name }) : name;
}

/** "one pip off (2)", and so on for each kind. */
export function errorKindTexts({ t }: Writer, kinds: Errors['kinds']): string[] {
  return kinds.map(({ kind, count }) => `${t(`clinic.errors.${kind}`)} (${count})`);
}

/** The kinds of error that a ladder's other figures do not already give. Nothing, if none of them has a name. */
export function ladderErrorsText(writer: Writer, kinds: Errors['kinds']): string | undefined {
  const given: string[] = ['left-out', ...Object.values(ERRORS_COUNTED)];
  const left = kinds.filter(({ kind }) => !given.includes(kind));
  if (left.every(({ kind }) => kind === 'other')) return undefined;
  return writer.t('clinic.summary.errors', { errors: errorKindTexts(writer, left).join(', ') });
}

/** "Found unaided: 3 of 5 on the left, 5 of 5 on the right." Nothing, for work that was no search. */
export function findsText({ t }: Writer, tallies: readonly Tally[]): string | undefined {
  const finds = (['left', 'middle', 'right'] as const).flatMap((side) => {
    const { independent: part, scored: whole } = totalsOf(tallies.filter((tally) => tally.side === side));
    return whole > 0 ? `${t('clinic.goal.ofTargets', { part, whole })} ${t(`clinic.sides.${side}`)}` : [];
  });
  return finds.length > 0 ? t('clinic.figure.finds', { finds: finds.join(', ') }) : undefined;
}

/** "12 items, not counted towards goals. Suggests level 6 (six tiles)." */
export function findingText(writer: Writer, { activity, items, excluded, eased, level }: Finding): string {
  const { t } = writer;
  const suggestion =
    level === undefined
      ? t('clinic.finding.noLevel')
      : t('clinic.finding.suggests', { level: levelText(writer, { activity, medium: 'screen', level }) });
  const leftOut = excluded > 0 && t('clinic.finding.excluded', { count: excluded });
  return [t('clinic.finding.items', { count: items }), leftOut, suggestion, eased && t('clinic.finding.eased')]
    .filter(Boolean)
    .join(' ');
}
