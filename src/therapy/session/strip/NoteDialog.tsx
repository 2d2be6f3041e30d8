import { useEffect, useRef, useState, type ReactNode } from 'react';
import { localTimestamp } from '../../../storage/time';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Options } from '../../../ui/fields/Options';
import { TextField } from '../../../ui/fields/TextField';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { useSitting } from '../useSitting';

/** A line for one client's draft note. */
export function NoteDialog({ seat: onTurn = 0, onClose }: { seat?: number; onClose(): void }): ReactNode {
  const { t } = useWords();
  const { members, change } = useSitting();
  const [text, setText] = useState('');
  const [seat, setSeat] = useState(onTurn);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('input')?.focus(), []);

  function save(): void {
    const note = { time: localTimestamp(), text: text.trim() };
    if (note.text) change(({ quickNotes }) => ({ quickNotes: [...quickNotes, note] }), seat);
    onClose();
  }

  const actions = (
    <>
      <Target onActivate={onClose}>{t('common.cancel')}</Target>
      <Target look="accent" onActivate={save}>
        {t('common.save')}
      </Target>
    </>
  );
  return (
    <Dialog title={t('session.note.title')} onClose={onClose} actions={actions}>
      {members.length > 1 && (
        <Options
          label={t('session.note.about')}
          value={seat}
          options={members.map(({ client }, value) => ({ value, label: client.name }))}
          onChange={setSeat}
        />
      )}
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <TextField label={t('session.note.label')} maxLength={500} value={text} onChange={setText} />
      </form>
    </Dialog>
  );
}

export function NoteButton(): ReactNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Target onActivate={() => setOpen(true)}>
        <Icon name="pencil" />
        {t('session.strip.note')}
      </Target>
      {open && <NoteDialog onClose={() => setOpen(false)} />}
    </>
  );
}
