import { useState, type ReactNode } from 'react';
import { LONGEST_NAME } from '../../storage/records/fields';
import { TextField } from '../../ui/fields/TextField';
import { useWords } from '../../words/useWords';
import { useTyped } from './useTyped';

interface NameFieldProps {
  label: string;
  name: string;
  /** Why a name cannot be taken, if it cannot. */
  problemOf?(name: string): string | undefined;
  save(name: string): Promise<unknown>;
}

/** A name that is saved at every key. While what is typed is refused, the record has the name that it started with. */
export function NameField({ label, name, problemOf, save }: NameFieldProps): ReactNode {
  const { t } = useWords();
  const typed = useTyped(name);
  const [first, setFirst] = useState(name);

  function problemWith(text: string): string | undefined {
    if (text.trim() === first) return undefined;
    return text.trim().length > LONGEST_NAME ? t('records.nameTooLong', { most: LONGEST_NAME }) : problemOf?.(text);
  }

  return (
    <div onFocus={() => typed.ahead || setFirst(name)}>
      <TextField
        label={label}
        value={typed.text}
        problem={typed.text.trim() === name ? undefined : problemWith(typed.text)}
        onChange={(text) => {
          const kept = problemWith(text) ? first : text.trim();
          typed.type(text, save(kept), kept);
        }}
      />
    </div>
  );
}
