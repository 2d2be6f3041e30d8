import { useState, type ReactNode } from 'react';
import { TextField } from '../../../ui/fields/TextField';
import { useWords } from '../../../words/useWords';
import { isLocalAddress, publicAddress, readAddress, setPublicAddress } from '../links/publicAddress';

interface Props {
  readonly address: string;
  /** Gives nothing while the field holds no address. */
  onChange(address: string | undefined): void;
}

/** Sets where every home link points. */
export function AddressField({ address, onChange }: Props): ReactNode {
  const { t } = useWords();
  const [edited, setEdited] = useState<string>();
  const typed = edited ?? address;
  const unreadable = typed.trim() !== '' && !readAddress(typed);
  const warning = isLocalAddress(address) ? t('practice.address.local') : undefined;
  return (
    <TextField
      label={t('practice.address.label')}
      inputMode="url"
      value={typed}
      problem={unreadable ? t('practice.address.unreadable') : warning}
      onChange={(text) => {
        setEdited(text);
        setPublicAddress(readAddress(text));
        onChange(publicAddress());
      }}
    />
  );
}
