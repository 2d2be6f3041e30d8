import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { SessionControl } from '../../../session/screens/useSession';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Form } from '../../../ui/fields/Form';
import { Options } from '../../../ui/fields/Options';
import { TextField } from '../../../ui/fields/TextField';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';

interface NoteDialogProps {
  control: SessionControl;
  /** Whom the strip names. In a group without one, the therapist must say who is meant. */
  seat?: number;
  onClose(): void;
}

/** A line for one client's draft note. */
export function NoteDialog({ control: { session, send }, seat: named, onClose }: NoteDialogProps): ReactNode {
  const { t } = useWords();
  const { seats } = session;
  const [text, setText] = useState('');
  const [seat, setSeat] = useState(seats.length > 1 ? named : seats[0].number);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('input')?.focus(), []);

  function save(): void {
    if (seat === undefined) return;
    send({ kind: 'note', seat, text });
    onClose();
  }

  const actions = (
    <>
      <Target onActivate={onClose}>{t('common.cancel')}</Target>
      <Target look="accent" disabled={seat === undefined} onActivate={save}>
        {t('common.save')}
      </Target>
    </>
  );
  return (
    <Dialog title={t('session.note.title')} onClose={onClose} actions={actions}>
      {seats.length > 1 && (
        <Options
          label={t('session.note.about')}
          value={seat}
          options={seats.map(({ number, name }) => ({ value: number, label: name }))}
          onChange={setSeat}
        />
      )}
      <Form ref={form} onSend={save}>
        <TextField label={t('session.note.label')} maxLength={500} value={text} onChange={setText} />
      </Form>
    </Dialog>
  );
}

export function NoteButton({ control }: { control: SessionControl }): ReactNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Target onActivate={() => setOpen(true)}>
        <Icon name="pencil" />
        {t('session.strip.note')}
      </Target>
      {open && <NoteDialog control={control} onClose={() => setOpen(false)} />}
    </>
  );
}
