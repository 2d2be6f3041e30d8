import { useState, type ReactNode } from 'react';
import { TextField } from '../../../ui/fields/TextField';
import { useWords } from '../../../words/useWords';
import { isLocalAddress, publicAddress, readAddress, setPublicAddress } from '../links/publicAddress';

/** Sets where every home link points. */
export function AddressField({ address, onChange }: { address: string; onChange(address: string): void }): ReactNode {
  const { t } = useWords();
  const [typed, setTyped] = useState(address);
  const unreadable = typed.trim() !== '' && !readAddress(typed);
  const warning = isLocalAddress(address) ? t('practice.address.local') : undefined;
  return (
    <TextField
      label={t('practice.address.label')}
      inputMode="url"
      value={typed}
      problem={unreadable ? t('practice.address.unreadable') : warning}
      onChange={(text) => {
        setTyped(text);
        setPublicAddress(readAddress(text));
        onChange(publicAddress());
      }}
    />
  );
}
