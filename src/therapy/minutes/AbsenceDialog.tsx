import { useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { ABSENCE_REASONS, type Absence } from '../../storage/records/service';
import { sessionsOf } from '../../storage/sessions';
import { dayOf } from '../../storage/tally';
import { useStored } from '../../storage/useStored';
import { Dialog } from '../../ui/Dialog';
import { Options } from '../../ui/fields/Options';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { useDraft } from '../lock/useDraft';
import { isService, monthOf } from '../measures/minutes';
import { useWriter } from '../wording/useWriter';
import { isDay } from '../workspace/days';
import styles from './minutes.module.css';
import { isMonth } from './month';
import { markAbsence } from './saving';

const LONGEST_NOTE = 500;

interface AbsenceDraft {
  day: string;
  /** She chooses the day in the dialog. */
  anyDay?: boolean;
  /** Missing until she types in it. */
  note?: string;
}

interface AbsenceDialogProps {
  client: Client;
  draft: AbsenceDraft;
  setDraft(draft: AbsenceDraft | undefined): void;
}

function AbsenceDialog({ client, draft, setDraft }: AbsenceDialogProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { day, anyDay, note } = draft;
  const sessions = useStored(() => sessionsOf(client.id), [client.id]);
  const [tried, setTried] = useState(false);
  const marked = client.absences?.[day];
  const hasDay = isDay(day) && isMonth(monthOf(day));
  const tooLong = (note?.length ?? 0) > LONGEST_NOTE;
  const close = (): void => setDraft(undefined);

  function keep(absence: Absence | undefined): void {
    void markAbsence(client.id, day, absence);
    close();
  }
  function mark(reason: Absence['reason']): void {
    setTried(true);
    if (hasDay && !tooLong) keep({ reason, ...(note !== undefined && { note: note.trim() || undefined }) });
  }

  return (
    <Dialog
      title={t('minutes.absence.title', { name: client.name })}
      unsaved={Boolean(note?.trim()) && note !== marked?.note}
      onClose={close}
      actions={
        <>
          <Target onActivate={close}>{t('common.cancel')}</Target>
          {marked && <Target onActivate={() => keep(undefined)}>{t('minutes.absence.remove')}</Target>}
          {marked && note !== undefined && (
            <Target look="accent" onActivate={() => mark(marked.reason)}>
              {t('common.save')}
            </Target>
          )}
        </>
      }
    >
      {anyDay ? (
        <TextField
          type="date"
          label={t('minutes.absence.day')}
          value={day}
          problem={tried && !hasDay ? t('minutes.absence.needsDay') : undefined}
          onChange={(chosen) => setDraft({ ...draft, day: chosen })}
        />
      ) : (
        <p>{writer.day(day, 'full')}</p>
      )}
      {sessions?.some((session) => isService(session) && dayOf(session) === day) && (
        <p className={styles.flag}>{t('minutes.absence.served')}</p>
      )}
      <div className={styles.reasons}>
        <Options
          label={t('minutes.absence.reason')}
          value={marked?.reason}
          options={ABSENCE_REASONS.map((value) => ({ value, label: t(`minutes.reasons.${value}`) }))}
          onChange={mark}
        />
      </div>
      <TextField
        label={t('minutes.absence.note')}
        value={note ?? marked?.note ?? ''}
        problem={tooLong ? t('minutes.absence.noteTooLong', { most: LONGEST_NOTE }) : undefined}
        onChange={(typed) => setDraft({ ...draft, note: typed })}
      />
    </Dialog>
  );
}

/** The dialog that marks a client's absence, in which choosing a reason saves it. `name` tells it from their others. */
export function useAbsenceDialog(client: Client, name: string): { open(draft: AbsenceDraft): void; dialog: ReactNode } {
  const [draft, setDraft] = useDraft<AbsenceDraft | undefined>(`absence ${client.id} ${name}`, undefined);
  return { open: setDraft, dialog: draft && <AbsenceDialog client={client} draft={draft} setDraft={setDraft} /> };
}
