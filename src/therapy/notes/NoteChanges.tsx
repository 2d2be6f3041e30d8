import { useState, type ReactNode } from 'react';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import styles from './NotePanel.module.css';
import type { Change } from './following';
import type { Note } from './useNote';

function Difference({ change: { was, now }, hers }: { change: Change; hers?: string }): ReactNode {
  const { t } = useWords();
  const rows = { hers, was, now: now || t('clinic.note.changes.gone') };
  return (
    <dl className={styles.difference}>
      {(['hers', 'was', 'now'] as const).map(
        (name) =>
          rows[name] && (
            <div key={name} data-row={name}>
              <dt>{t(`clinic.note.changes.${name}`)}</dt>
              <dd dir="auto">{rows[name]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** Changes in lines that she edited. They print too, since the browser's own Print cannot be held back. */
export function Conflicts({ note }: { note: Note }): ReactNode {
  const { t } = useWords();
  if (note.conflicts.length === 0) return null;
  const title = t('clinic.note.changes.conflict', { count: note.conflicts.length });
  return (
    <div role="group" aria-label={title} className={styles.notice} data-urgent>
      <p role="alert">
        <strong>{title}</strong> <span data-screen-only>{t('clinic.note.changes.choose')}</span>
      </p>
      {note.conflicts.map((conflict) => (
        <div key={conflict.key} className={styles.parts}>
          <Difference change={conflict} hers={conflict.hers} />
          <Row>
            <Target look="accent" onActivate={() => note.settle(conflict, true)}>
              {t('clinic.note.changes.take')}
            </Target>
            <Target onActivate={() => note.settle(conflict, false)}>{t('clinic.note.changes.keep')}</Target>
          </Row>
        </div>
      ))}
    </div>
  );
}

/** What followed the records by itself, since her own words may speak of it. */
export function Updates({ note }: { note: Note }): ReactNode {
  const { t } = useWords();
  if (note.updated.length === 0) return null;
  const title = t('clinic.note.changes.updated');
  return (
    <div data-screen-only>
      <div role="group" aria-label={title} className={styles.notice}>
        <p role="status">
          <strong>{title}</strong> {t('clinic.note.changes.checkOwn')}
        </p>
        {note.updated.map((change) => (
          <Difference key={change.key} change={change} />
        ))}
        <Row>
          <Target onActivate={note.acknowledge}>{t('clinic.note.changes.seen')}</Target>
        </Row>
      </div>
    </div>
  );
}

/** A note that cannot be checked for her is shown beside the records, for her to check. */
export function Unchecked({ note }: { note: Note }): ReactNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  if (!note.unchecked) return null;
  return (
    <div data-screen-only>
      <div className={styles.parts}>
        <div className={styles.unchecked}>
          <p>{t('clinic.note.changes.unchecked')}</p>
          <Target aria-expanded={open} onActivate={() => setOpen(!open)}>
            {t('clinic.note.changes.compare')}
          </Target>
        </div>
        {open && (
          <div className={styles.notice}>
            <p className={styles.text}>{note.draft}</p>
            <Row>
              <Target onActivate={note.vouch}>{t('clinic.note.changes.vouch')}</Target>
            </Row>
          </div>
        )}
      </div>
    </div>
  );
}
