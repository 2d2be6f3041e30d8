import { useState, type ReactNode } from 'react';
import { Dialog } from '../../../ui/Dialog';
import { Form } from '../../../ui/fields/Form';
import { Toggle } from '../../../ui/fields/Options';
import { TextField } from '../../../ui/fields/TextField';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { useTask } from '../../workspace/useTask';

interface FilePassphraseDialogProps {
  /** Rejects if the passphrase is wrong. */
  onEntered(passphrase: string): Promise<unknown>;
  onCancel(): void;
}

/** For a file that has a passphrase of its own. */
export function FilePassphraseDialog({ onEntered, onCancel }: FilePassphraseDialogProps): ReactNode {
  const { t } = useWords();
  const [typed, setTyped] = useState('');
  const [shown, setShown] = useState(false);
  const [wrong, setWrong] = useState(false);
  const send = useTask(async () => {
    setWrong(false);
    await onEntered(typed).catch(() => setWrong(true));
  });
  return (
    <Dialog
      title={t('data.problem.needsPassphrase')}
      onClose={onCancel}
      unsaved={false}
      actions={
        <>
          <Target onActivate={onCancel}>{t('common.cancel')}</Target>
          <Target look="accent" onActivate={send}>
            {t('data.restore.open')}
          </Target>
        </>
      }
    >
      <p>{t('data.restore.ownPassphrase')}</p>
      <Form onSend={send}>
        <TextField
          verbatim
          label={t('data.backup.passphrase')}
          type={shown ? 'text' : 'password'}
          value={typed}
          problem={wrong ? t('data.problem.wrongPassphrase') : undefined}
          onChange={setTyped}
        />
      </Form>
      <Toggle label={t('lock.passphrase.show')} on={shown} onChange={setShown} />
    </Dialog>
  );
}
