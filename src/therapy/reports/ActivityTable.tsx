import { type ReactNode } from 'react';
import type { Session } from '../../storage/records/session';
import type { Tally } from '../../storage/tally';
import { dayOf } from '../measures/goal';
import { tasksOf, totalsOf } from '../measures/totals';
import { levelText, resultText, taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import type { Writer } from '../wording/writer';
import { needYears } from '../workspace/days';
import { Panel } from '../workspace/Panel';
import { DataTable } from '../workspace/DataTable';

function omissionTexts({ t }: Writer, tallies: readonly Tally[]): string[] {
  return (['left', 'right'] as const).flatMap((side) => {
    const { missed, scored } = totalsOf(tallies.filter((tally) => tally.side === side));
    return scored > 0 ? t(`clinic.search.${side}`, { missed, targets: scored }) : [];
  });
}

/** Each activity in its first and latest session. Home practice has rows of its own. */
export function ActivityTable({ sessions }: { sessions: readonly Session[] }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const dateStyle = needYears(sessions.map((session) => ({ day: dayOf(session) }))) ? 'dated' : 'short';
  const rows = [false, true].flatMap((home) => {
    const held = sessions.filter((session) => session.home === home);
    return tasksOf(held.flatMap(({ tallies }) => tallies)).map((all) => {
      const own = new Set(all);
      const played = held.filter(({ tallies }) => tallies.some((tally) => own.has(tally)));
      const ends = [played[0], played.at(-1)].map((session) => {
        const tallies = session?.tallies.filter((tally) => own.has(tally)) ?? [];
        const last = tallies.at(-1);
        if (!session || !last) return '';
        const level = last.level === null ? levelText(writer, last) : t('clinic.task.level', { level: last.level });
        const alike = tallies.filter((tally) => tally.level === last.level);
        const result = [resultText(writer, totalsOf(alike)), ...omissionTexts(writer, alike)].join('. ');
        return `${[writer.day(dayOf(session), dateStyle), level].filter(Boolean).join(', ')}: ${result}`;
      });
      const task = taskName(writer, all[0]) + (home ? ` (${t('clinic.note.home')})` : '');
      return [t('clinic.report.task', { task, count: played.length }), ...ends];
    });
  });
  const title = t('clinic.tabs.activities');
  const columns = [t('clinic.goalForm.activity'), t('clinic.report.first'), t('clinic.report.latest')];
  return (
    <Panel title={title}>
      {rows.length > 0 ? <DataTable label={title} columns={columns} rows={rows} /> : <p>{t('clinic.range.empty')}</p>}
    </Panel>
  );
}
