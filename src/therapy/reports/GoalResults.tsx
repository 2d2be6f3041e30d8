import type { ReactNode } from 'react';
import type { Goal } from '../../storage/records/goal';
import { isOwn } from '../../storage/item';
import { levelLabels } from '../charts/levelLabels';
import type { Reading } from '../measures/goal';
import { valueText } from '../wording/figureText';
import { barText, readingText } from '../wording/goalText';
import { useWriter } from '../wording/useWriter';
import type { Writer } from '../wording/writer';
import { DataTable } from '../workspace/DataTable';
import { needYears } from '../workspace/days';
import styles from './reports.module.css';

/** With more results than this, two tables stand side by side, so that a quarter of two goals fits on one sheet. */
const MOST_IN_ONE_TABLE = 10;

type Column = [heading: string, cell: (reading: Reading) => string];

/** The words of her own trials go in the headings, once, and leave the figures short. */
function trialColumns(writer: Writer, { cuedCounts, criterion }: Goal): Column[] {
  const { t } = writer;
  const right = ({ fraction, value }: Reading): string =>
    t('clinic.goal.fraction', { ...fraction, percent: valueText(writer, 'accuracy', value, criterion ?? undefined) });
  return [
    [t('clinic.report.trials.right'), right],
    [t(`clinic.report.trials.${cuedCounts ? 'ofThoseCued' : 'cued'}`), ({ cued = 0 }) => writer.number(cued)],
  ];
}

/** A column that would say nothing is left out. */
function columnsOf(writer: Writer, goal: Goal, shown: readonly Reading[]): Column[] {
  const { t } = writer;
  const { labelOf } = levelLabels(shown);
  const dateStyle = needYears(shown) ? 'dated' : 'short';
  const day = ({ day: on, home }: Reading): string =>
    writer.day(on, dateStyle) + (home ? ` (${t('clinic.note.home')})` : '');
  const result = (reading: Reading): string =>
    readingText(writer, goal, reading) +
    (reading.credited > 0 ? `, ${t('clinic.report.credited', { number: reading.credited })}` : '');
  function verdict(reading: Reading): string {
    if (reading.baseline) return t('ownGoals.baseline');
    if (reading.met === undefined) return '–';
    return barText(writer, reading) ?? t(reading.met ? 'clinic.report.yes' : 'clinic.report.no');
  }

  const columns: Column[] = [[t('clinic.report.day'), day]];
  if (shown.some((reading) => labelOf(reading)))
    columns.push([t('clinic.chart.level'), (reading) => labelOf(reading) || t('clinic.task.noLevel')]);
  if (isOwn(goal) && goal.measure === 'accuracy') columns.push(...trialColumns(writer, goal));
  else columns.push([t('clinic.report.result'), result]);
  if (shown.some(({ met, baseline }) => baseline || met !== undefined)) columns.push([t('clinic.report.met'), verdict]);
  return columns;
}

/** Each session's result for one goal. */
export function GoalResults({ goal, shown }: { goal: Goal; shown: readonly Reading[] }): ReactNode {
  const writer = useWriter();
  const columns = columnsOf(writer, goal, shown);
  const half = Math.ceil(shown.length / 2);
  const parts = shown.length > MOST_IN_ONE_TABLE ? [shown.slice(0, half), shown.slice(half)] : [shown];
  return (
    <div className={styles.results} data-halves={parts.length > 1 || undefined}>
      {parts.map((part, place) => (
        <DataTable
          key={place}
          label={writer.t('clinic.tabs.sessions')}
          columns={columns.map(([heading]) => heading)}
          rows={part.map((reading) => columns.map(([, cell]) => cell(reading)))}
        />
      ))}
    </div>
  );
}
