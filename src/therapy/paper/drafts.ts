import { useSyncExternalStore } from 'react';
import { newListeners } from '../../storage/listeners';

/** What is typed in a field and not yet saved. */
export interface Draft {
  clientId: string;
  day: string;
  texts: readonly string[];
  /** It is `refused` once she has left it and it could not be saved. */
  state: 'typing' | 'saving' | 'refused';
}

/** Only in memory. Unlike a form's drafts, these outlast a change of address, since each day has its own. */
let drafts: ReadonlyMap<string, Draft> = new Map();
const listeners = newListeners();

export const draftOf = (key: string): Draft | undefined => drafts.get(key);

export function setDraft(key: string, draft: Draft | undefined): void {
  const next = new Map(drafts);
  if (draft) next.set(key, draft);
  else next.delete(key);
  drafts = next;
  listeners.tell();
}

const onScreen = new Set<string>();

export const isOnScreen = (key: string): boolean => onScreen.has(key);

/** Notes that a field is on the screen, until the function that is returned is called. */
export function showField(key: string): () => void {
  const tell = (): void => void (drafts.has(key) && setDraft(key, drafts.get(key)));
  onScreen.add(key);
  tell();
  return () => {
    onScreen.delete(key);
    tell();
  };
}

export const useFieldDraft = (key: string): Draft | undefined =>
  useSyncExternalStore(listeners.add, () => drafts.get(key));

export const useDrafts = (): ReadonlyMap<string, Draft> => useSyncExternalStore(listeners.add, () => drafts);
