import type { ReactNode } from 'react';
import { CODE_WORDS, strangeWordIn } from '../../storage/lock/recoveryCode';
import { TextField } from '../../ui/fields/TextField';
import { useWords } from '../../words/useWords';
import { useWhenIdle } from '../lock/screenLock';

interface CodeFieldProps {
  value: string;
  /** What was typed has been found to be no recovery code. */
  isUnreadable: boolean;
  onChange(value: string): void;
}

export function CodeField({ value, isUnreadable, onChange }: CodeFieldProps): ReactNode {
  const { t } = useWords();
  useWhenIdle(() => onChange(''));
  const word = isUnreadable ? strangeWordIn(value) : undefined;
  const problem = t(word ? 'lock.open.strangeWord' : 'lock.open.notACode', { words: CODE_WORDS, word });
  return (
    <TextField
      verbatim
      rows={3}
      label={t('lock.open.code', { words: CODE_WORDS })}
      value={value}
      problem={isUnreadable ? problem : undefined}
      onChange={onChange}
    />
  );
}
