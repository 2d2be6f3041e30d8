import type { ReactNode } from 'react';
import type { Result, Tallied } from '../measures/conditions';
import { allCues, totalsOf } from '../measures/totals';
import { cuesText, resultText, unfinishedText } from '../wording/figureText';
import { shortLevelText, taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import type { Writer } from '../wording/writer';
import { DataTable } from '../workspace/DataTable';
import { needYears } from '../workspace/days';
import { dayOf } from '../../storage/tally';
import { Panel } from '../workspace/Panel';
import { activityRows, type Listed } from './contents';

function listedText(writer: Writer, day: string, result: Result): string {
  const { totals, tallies } = result;
  const omissions = (['left', 'right'] as const).flatMap((side) => {
    const { missed, scored } = totalsOf(tallies.filter((tally) => tally.side === side));
    return scored > 0 ? writer.t(`clinic.search.${side}`, { missed, targets: scored }) : [];
  });
  const figures = [resultText(writer, totals), allCues(totals) > 0 && cuesText(writer, totals)];
  const about = [day, shortLevelText(writer, result)].filter(Boolean).join(', ');
  return `${about}: ${[figures.filter(Boolean).join(', '), ...omissions].join('. ')}`;
}

/** Each activity in its first and latest session. */
export function ActivityTable({ sessions }: { sessions: readonly Tallied[] }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const dateStyle = needYears(sessions.map((session) => ({ day: dayOf(session) }))) ? 'dated' : 'short';
  const cell = (listed: Listed | undefined): ReactNode =>
    listed?.results.map((result, index) => (
      <p key={index}>{listedText(writer, writer.day(listed.day, dateStyle), result)}</p>
    )) ?? '–';
  const rows = activityRows(sessions).map((row) => {
    const task = taskName(writer, row) + (row.company === 'alone' ? '' : ` (${t(`clinic.note.${row.company}`)})`);
    const heading = (
      <>
        <p>{t('clinic.report.task', { task, count: row.sessions })}</p>
        {row.unfinished.items > 0 && <p>{unfinishedText(writer, row.unfinished)}</p>}
      </>
    );
    return [heading, cell(row.first), cell(row.latest === row.first ? undefined : row.latest)];
  });
  const title = t('clinic.tabs.activities');
  const columns = [t('clinic.goalForm.activity'), t('clinic.report.first'), t('clinic.report.latest')];
  return (
    <Panel title={title}>
      {rows.length > 0 ? <DataTable label={title} columns={columns} rows={rows} /> : <p>{t('clinic.range.empty')}</p>}
    </Panel>
  );
}
