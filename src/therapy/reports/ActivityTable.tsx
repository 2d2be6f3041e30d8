import type { ReactNode } from 'react';
import { isLadder } from '../../activities/ids';
import type { Result, Tallied } from '../measures/conditions';
import { talliedErrors } from '../measures/errors';
import { skillFigures } from '../measures/skillFigures';
import { allCues, totalsOf } from '../measures/totals';
import { cuesText, resultText, unfinishedText } from '../wording/figureText';
import { shortLevelText, taskName } from '../wording/names';
import { ladderErrorsText, skillFigureText } from '../wording/skillText';
import { useWriter } from '../wording/useWriter';
import type { Writer } from '../wording/writer';
import { DataTable } from '../workspace/DataTable';
import { needYears } from '../workspace/days';
import { dayOf } from '../../storage/tally';
import type { ActivityRow, Listed } from './contents';

function listedText(writer: Writer, day: string, result: Result): string {
  const { totals, tallies } = result;
  const omissions = (['left', 'right'] as const).flatMap((side) => {
    const { missed, scored } = totalsOf(tallies.filter((tally) => tally.side === side));
    return scored > 0 ? writer.t(`clinic.search.${side}`, { missed, targets: scored }) : [];
  });
  const figures = [resultText(writer, totals), allCues(totals) > 0 && cuesText(writer, totals)];
  const about = [day, shortLevelText(writer, result)].filter(Boolean).join(', ');
  const own = skillFigures(tallies, 'level').map((figure) => skillFigureText(writer, figure));
  const errors = isLadder(result.activity) && ladderErrorsText(writer, talliedErrors(tallies));
  const sentences = [figures.filter(Boolean).join(', '), ...omissions, ...own, errors];
  return `${about}: ${sentences.filter(Boolean).join('. ').replace(/\.$/, '')}`;
}

/** A line for each level or setting, and then one for each measure of the whole session. */
function listedTexts(writer: Writer, day: string, { results }: Listed): string[] {
  const whole = skillFigures(
    results.flatMap(({ tallies }) => tallies),
    'session',
  );
  return [
    ...results.map((result) => listedText(writer, day, result)),
    ...whole.map((figure) => skillFigureText(writer, figure)),
  ];
}

interface ActivityTableProps {
  label: string;
  /** The heading of the first column. */
  kind: string;
  rows: readonly ActivityRow[];
  /** All those of the period, which decide whether a day needs its year. */
  sessions: readonly Tallied[];
}

/** Each activity or skill in its first and latest session. */
export function ActivityTable({ label, kind, rows, sessions }: ActivityTableProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const dateStyle = needYears(sessions.map((session) => ({ day: dayOf(session) }))) ? 'dated' : 'short';
  const cell = (listed: Listed | undefined): ReactNode =>
    listed
      ? listedTexts(writer, writer.day(listed.day, dateStyle), listed).map((text, index) => <p key={index}>{text}</p>)
      : '–';
  const cells = rows.map((row) => {
    const task = taskName(writer, row) + (row.company === 'alone' ? '' : ` (${t(`clinic.note.${row.company}`)})`);
    const heading = (
      <>
        <p>{t(`clinic.report.${row.company === 'home' ? 'homeTask' : 'task'}`, { task, count: row.sessions })}</p>
        {row.unfinished.items > 0 && <p>{unfinishedText(writer, row.unfinished)}</p>}
      </>
    );
    return [heading, cell(row.first), cell(row.latest === row.first ? undefined : row.latest)];
  });
  return (
    <DataTable wordy label={label} columns={[kind, t('clinic.report.first'), t('clinic.report.latest')]} rows={cells} />
  );
}
