import type { ReactNode } from 'react';
import { labelOf } from '../../storage/ownGoal';
import { dueIn } from '../../storage/records/service';
import { Toggle } from '../../ui/fields/Options';
import { dueText } from '../minutes/minutesText';
import { weekdaysText } from '../wording/clientText';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import type { Writer } from '../wording/writer';
import { DataTable } from '../workspace/DataTable';
import styles from './import.module.css';
import { excerpt } from './importText';
import { DETAILS, statusOf, type Details, type Entry } from './plan';
import type { PupilGoal } from './reading';
import { useFirstFew } from './useFirstFew';

const STATUSES = ['changed', 'new', 'unchanged'] as const;

function detailText(writer: Writer, details: Details, field: keyof Details, month: string): string {
  if (field === 'weekdays') return weekdaysText(writer, details.weekdays);
  if (field === 'due') return details.due ? dueText(writer, dueIn(details.due, month)) : '';
  if (field === 'reviewOn') return details.reviewOn ? writer.day(details.reviewOn, 'dated') : '';
  return field === 'tags' ? (details.tags ?? []).join(', ') : (details[field] ?? '');
}

const goalText = ({ t, day }: Writer, { name, wording, by }: PupilGoal): string =>
  dotted([name, excerpt(wording, 140), by && t('importing.table.by', { day: day(by, 'dated') })]);

interface EntryTableProps {
  entries: readonly Entry[];
  month: string;
  onReword(goalId: string, isReworded: boolean): void;
}

/** Each client as they will be, with what changes marked. Those who need a second look come first. */
export function EntryTable({ entries, month, onReword }: EntryTableProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const rank = (entry: Entry): number =>
    entry.doubt || entry.lookalikes.length > 0 ? -1 : STATUSES.indexOf(statusOf(entry));
  const [shown, more] = useFirstFew(
    [...entries].sort((a, b) => rank(a) - rank(b)),
    60,
  );
  if (entries.length === 0) return null;
  const fields = DETAILS.filter((field) => entries.some(({ pupil }) => pupil[field]));
  const hasGoals = entries.some(({ pupil }) => pupil.goals.length > 0);

  function detail({ client, changes }: Entry, field: keyof Details): ReactNode {
    const now = detailText(writer, { ...client, ...changes }, field, month);
    const was = client ? detailText(writer, client, field, month) : now;
    if (was === now) return now && <bdi>{now}</bdi>;
    return (
      <>
        <mark>
          <bdi>{now}</bdi>
        </mark>
        {was && <small>{t('importing.table.was', { was })}</small>}
      </>
    );
  }

  function heading(entry: Entry): ReactNode {
    const { client } = entry;
    const status = statusOf(entry);
    return (
      <>
        <strong>{detail(entry, 'name')}</strong>
        <small data-status={status}>
          {dotted([t(`importing.table.${status}`), client?.archived && t('importing.table.archived')])}
        </small>
      </>
    );
  }

  function goals({ pupil, client, newGoals, changedGoals, deletedGoals, lookalikes }: Entry): ReactNode {
    const same = pupil.goals.length - newGoals.length - changedGoals.length - deletedGoals;
    const lines = [
      ...newGoals.map((goal) => goalText(writer, goal)),
      ...changedGoals.map(({ goal, changes }) => goalText(writer, { wording: labelOf(goal), ...changes })),
    ];
    return (
      pupil.goals.length > 0 && (
        <ul>
          {lines.map((line, at) => (
            <li key={at} dir="auto">
              {client ? (
                <mark>{at < newGoals.length ? t('importing.table.newGoal', { goal: line }) : line}</mark>
              ) : (
                line
              )}
            </li>
          ))}
          {lookalikes.map(({ goal }) => (
            <li key={goal.id} className={styles.reword}>
              <Toggle
                label={t('importing.table.reword', { goal: excerpt(goal.wording ?? '', 140) })}
                on={changedGoals.some((changed) => changed.goal === goal)}
                onChange={(on) => onReword(goal.id, on)}
              />
            </li>
          ))}
          {same > 0 && <li>{t('importing.table.sameGoals', { count: same })}</li>}
          {deletedGoals > 0 && <li>{t('importing.table.deletedGoals', { count: deletedGoals })}</li>}
        </ul>
      )
    );
  }

  const labels = fields.map((field) => t(`importing.fields.${field === 'due' ? 'minutes' : field}`));
  return (
    <div className={styles.entries}>
      <DataTable
        wordy
        label={t('importing.table.label')}
        columns={[t('importing.fields.name'), ...labels, ...(hasGoals ? [t('importing.table.goals')] : [])]}
        rows={shown.map((entry) => [
          heading(entry),
          ...fields.map((field) => detail(entry, field)),
          ...(hasGoals ? [goals(entry)] : []),
        ])}
      />
      {more}
    </div>
  );
}
