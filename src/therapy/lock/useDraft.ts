import { useState } from 'react';
import { onAddressChange, useAddress } from '../../ui/address';

/** Only in memory, and only for as long as the address stays. */
const drafts = new Map<string, unknown>();
onAddressChange(() => drafts.clear());

/** `useState` for what has been typed in a form. The lock removes the form, and this brings it back as it was. */
export function useDraft<Draft>(name: string, empty: Draft): [Draft, (draft: Draft) => void] {
  // The next page can be drawn before the drafts are cleared, and may be another client's.
  const key = `${useAddress()} ${name}`;
  const [draft, setDraft] = useState((drafts.get(key) as Draft | undefined) ?? empty);
  return [
    draft,
    (next) => {
      drafts.set(key, next);
      setDraft(next);
    },
  ];
}
