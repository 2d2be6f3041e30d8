import type { ReactNode } from 'react';
import { LONGEST_NAME } from '../../storage/records/fields';
import { useWords } from '../../words/useWords';
import { SavedField } from './SavedField';

interface NameFieldProps {
  label: string;
  name: string;
  /** Why a name cannot be taken, if it cannot. */
  problemOf?(name: string): string | undefined;
  save(name: string): Promise<unknown>;
}

/** A name that is saved at every key. */
export function NameField({ name, problemOf, ...field }: NameFieldProps): ReactNode {
  const { t } = useWords();
  const problemWith = (text: string): string | undefined =>
    text.length > LONGEST_NAME ? t('records.nameTooLong', { most: LONGEST_NAME }) : problemOf?.(text);
  return <SavedField {...field} value={name} problemOf={problemWith} />;
}
