import { useState, type ReactNode } from 'react';
import { TextField } from '../../ui/fields/TextField';
import { useTyped } from './useTyped';

interface SavedFieldProps {
  label: string;
  type?: 'date';
  value: string | undefined;
  /** What is typed, as it will be stored. */
  tidy?(text: string): string;
  problemOf(tidied: string): string | undefined;
  save(tidied: string): Promise<unknown>;
}

/** A text that is saved at every key. While what is typed is refused, the record has the text that it started with. */
export function SavedField(props: SavedFieldProps): ReactNode {
  const { value = '', tidy = (text) => text.trim(), problemOf, save, ...field } = props;
  const typed = useTyped(value);
  const [first, setFirst] = useState(value);
  const problemWith = (tidied: string): string | undefined => (tidied === first ? undefined : problemOf(tidied));
  const shown = tidy(typed.text);

  return (
    <div onFocus={() => typed.ahead || setFirst(value)}>
      <TextField
        {...field}
        value={typed.text}
        problem={shown === value ? undefined : problemWith(shown)}
        onChange={(text) => {
          const kept = problemWith(tidy(text)) ? first : tidy(text);
          typed.type(text, save(kept), kept);
        }}
      />
    </div>
  );
}
