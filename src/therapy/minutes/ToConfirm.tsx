import { useState, type ReactNode } from 'react';
import { dayOf } from '../../storage/tally';
import { Target } from '../../ui/input/Target';
import { awaitsMinutes, monthOf } from '../measures/minutes';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import { Panel } from '../workspace/Panel';
import type { ClientMonth } from './month';
import styles from './month.module.css';
import { ServiceFields } from './ServiceFields';

const AT_FIRST = 3;
const MORE = 20;

/** Sessions whose minutes wait for her. One that she confirms keeps its place, so that a slip can be put right. */
export function ToConfirm({ rows }: { rows: readonly ClientMonth[] }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [most, setMost] = useState(AT_FIRST);
  const [seen, setSeen] = useState<ReadonlySet<string>>(new Set());
  const listed = rows
    .flatMap(({ client, sessions, month }) =>
      sessions
        .filter((session) => monthOf(dayOf(session)) === month && (seen.has(session.id) || awaitsMinutes(session)))
        .map((session) => ({ client, session })),
    )
    .sort((a, b) => Date.parse(a.session.startedAt) - Date.parse(b.session.startedAt));
  const shown = listed.slice(0, most);
  const ids = shown.map(({ session }) => session.id);
  if (ids.some((id) => !seen.has(id))) setSeen(new Set([...seen, ...ids]));
  if (listed.length === 0) return null;

  return (
    <div className={styles.toConfirm} data-screen-only>
      <Panel title={t('minutes.service.ask')}>
        {shown.map(({ client, session }) => (
          <ServiceFields
            key={session.id}
            session={session}
            client={client}
            heading={dotted([writer.day(dayOf(session), 'weekday'), client.name])}
          />
        ))}
        {listed.length > most && (
          <Target onActivate={() => setMost(most + MORE)}>
            {t('minutes.month.showMore', { number: Math.min(MORE, listed.length - most) })}
          </Target>
        )}
      </Panel>
    </div>
  );
}
