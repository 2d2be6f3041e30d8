import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { CODE_WORDS, isEndOf, newRecoveryCode } from '../../storage/lock/recoveryCode';
import { dayInWords, localTimestamp } from '../../storage/time';
import { Icon } from '../../ui/art/Icon';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { LockForm } from './LockForm';
import styles from './recovery.module.css';

/** A page translator must leave the words alone. */
function Words({ code, ...handles }: { code: string; 'data-recovery'?: string }): ReactNode {
  return (
    <ol className={styles.words} translate="no" {...handles}>
      {code.split(' ').map((word, at) => (
        <li key={at}>{at + 1 < CODE_WORDS ? `${word} ` : word}</li>
      ))}
    </ol>
  );
}

/** While it is in the page, it is all that prints. */
function Sheet({ code }: { code: string }): ReactNode {
  const { t, language } = useWords();
  return createPortal(
    <article className={styles.sheet}>
      <h1>{t('lock.sheet.title')}</h1>
      <p>{t('lock.sheet.made', { day: dayInWords(localTimestamp(), language), address: location.host })}</p>
      <Words code={code} />
      <p>{t('lock.sheet.keep')}</p>
      <p>{t('lock.sheet.use')}</p>
      <p>{t('sync.onSheet')}</p>
    </article>,
    document.body,
  );
}

interface NewCodeFormProps {
  /** With none, the form makes one. */
  code?: string;
  submit: string;
  onKept(code: string): unknown;
  onCancel?(): void;
  children?: ReactNode;
}

/** Shows a new recovery code, and goes on once its end has been typed back. */
export function NewCodeForm({ code: given, submit, onKept, onCancel, children }: NewCodeFormProps): ReactNode {
  const { t, language } = useWords();
  const [code] = useState(() => given ?? newRecoveryCode(language));
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);

  return (
    <LockForm
      submit={submit}
      onSubmit={() => (isEndOf(code, typed) ? onKept(code) : setWrong(true))}
      onCancel={onCancel}
    >
      {children}
      <Words code={code} data-recovery="" />
      <Target onActivate={() => window.print()}>
        <Icon name="print" />
        {t('lock.code.print')}
      </Target>
      <TextField
        verbatim
        label={t('lock.code.typeBack')}
        value={typed}
        problem={wrong ? t('lock.code.notTheEnd') : undefined}
        onChange={(text) => {
          setTyped(text);
          setWrong(false);
        }}
      />
      <Sheet code={code} />
    </LockForm>
  );
}
