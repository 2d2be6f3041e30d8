import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Form } from '../../ui/fields/Form';
import { forgetPresses } from '../../ui/input/secondPress';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { useTask } from '../workspace/useTask';
import styles from './lock.module.css';

interface LockFormProps {
  /** The words on the button that goes on. */
  submit: string;
  /** The button that goes on is the lesser way. */
  quiet?: boolean;
  /** If it fails, the form says that the device could not save. */
  onSubmit(): unknown;
  /** Enter sends the form even from a box of several lines. */
  isWhole?: boolean;
  onCancel?(): void;
  children: ReactNode;
}

/** A real form, so that Enter sends it and a password manager can fill it. */
export function LockForm({ submit, quiet, onSubmit, isWhole, onCancel, children }: LockFormProps): ReactNode {
  const { t } = useWords();
  const form = useRef<HTMLFormElement>(null);
  const [stage, setStage] = useState<'working' | 'failed'>();

  useLayoutEffect(() => {
    // A dialog around the form opens later in the same render, and moves the focus as it does.
    queueMicrotask(() => {
      const field = form.current?.querySelector<HTMLElement>('input[type=password], textarea');
      (field ?? form.current)?.focus({ preventScroll: true });
      form.current?.parentElement?.scrollTo(0, 0);
    });
  }, []);

  const send = useTask(async () => {
    setStage('working');
    try {
      await onSubmit();
      setStage(undefined);
    } catch {
      setStage('failed');
    }
    form.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
  });

  /** A password manager offers to save only when it sees the form sent. Safari 15 has no call for that. */
  function press(): void {
    (form.current?.requestSubmit?.bind(form.current) ?? send)();
  }

  return (
    <Form
      ref={form}
      className={styles.form}
      data-lock=""
      tabIndex={-1}
      onInput={({ nativeEvent }) => {
        // Whoever has filled a field has seen this step, so their next press is no second tap of the last.
        forgetPresses();
        if (isWhole && (nativeEvent as InputEvent).inputType === 'insertLineBreak') press();
      }}
      aria-busy={stage === 'working'}
      onSend={send}
    >
      {/* A password manager files a passphrase under a user's name. */}
      <input hidden readOnly name="username" autoComplete="username" value={t('app.name')} />
      {children}
      {stage === 'failed' && (
        <p className={styles.problem} role="alert">
          {t('lock.failed')}
        </p>
      )}
      <div className={styles.buttons}>
        {onCancel && <Target onActivate={onCancel}>{t('common.cancel')}</Target>}
        <Target submits look={quiet ? 'button' : 'accent'} onActivate={press}>
          {stage === 'working' ? t('lock.working') : submit}
        </Target>
      </div>
    </Form>
  );
}
