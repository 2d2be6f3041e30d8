import * as v from 'valibot';
import { setTrouble } from './trouble';

export type Stored<T> = { status: 'found'; value: T } | { status: 'empty' | 'damaged' };

const PREFIX = 'chicken-yard/';

/** The start of the keys under which changes to records wait for the database. */
export const HELD = 'held';

/** How long to wait before a write that failed is tried again. */
export const RETRY_MS = 3000;

/** What the browser would not keep stays here, so that play goes on until it can be saved or the page closes. */
const unsaved = new Map<string, string | null>();
const forTab = new Map<string, string | undefined>();
let retry: ReturnType<typeof setTimeout> | undefined;

export function readLocalText(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function retryUnsaved(): void {
  retry = undefined;
  for (const [key, text] of [...unsaved]) writeText(key, text);
}

/** Gives whether the browser took the text. */
function writeText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    // A held change that never reached the browser needs no removing.
    if (text === null && key.startsWith(HELD) && unsaved.has(key)) unsaved.delete(key);
    else unsaved.set(key, text);
  }
  // A held change is in trouble only if the database refuses it too.
  const waiting = [...unsaved.keys()].some((other) => !other.startsWith(HELD));
  setTrouble('values', waiting);
  if (waiting) retry ??= setTimeout(retryUnsaved, RETRY_MS);
  return !unsaved.has(key);
}

/** Whether a held change would go with the page. */
export const isHeldOnlyInMemory = (): boolean => [...unsaved.keys()].some((key) => key.startsWith(HELD));

/** Reads a small value that is needed at once. */
export function readLocal<T>(key: string, schema: v.GenericSchema<unknown, T>): Stored<T> {
  const text = readLocalText(key);
  if (text === null) return { status: 'empty' };
  try {
    return { status: 'found', value: v.parse(schema, JSON.parse(text)) };
  } catch {
    return { status: 'damaged' };
  }
}

/** Like `readLocal`, for a value that has a default. A value that cannot be read is set aside. */
export function readLocalOr<T>(key: string, schema: v.GenericSchema<unknown, T>, fallback: T): T {
  const stored = readLocal(key, schema);
  if (stored.status === 'damaged') setAsideLocal(key);
  return stored.status === 'found' ? stored.value : fallback;
}

/** The keys that start with `start`. */
export function listLocal(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Without storage, there is only what this page holds.
  }
  return [...keys].filter((key) => key.startsWith(start) && readLocalText(key) !== null);
}

/** Gives whether the value will outlast the page. */
export function writeLocal(key: string, value: unknown): boolean {
  return writeText(key, JSON.stringify(value));
}

export function removeLocal(key: string): void {
  writeText(key, null);
}

/** Keeps a damaged value under another name, so that nothing is written over it. */
export function setAsideLocal(key: string): void {
  writeText(`${key}/set-aside`, readLocalText(key));
  removeLocal(key);
}

/** Calls back when another tab changes this value or, for a key that ends in a slash, any value under it. */
export function onLocalChange(key: string, listener: () => void): () => void {
  function notice(event: StorageEvent): void {
    const isUnder = key.endsWith('/') && event.key?.startsWith(PREFIX + key);
    if (event.key === null || event.key === PREFIX + key || isUnder) listener();
  }
  window.addEventListener('storage', notice);
  return () => window.removeEventListener('storage', notice);
}

/** Reads a value that belongs to this tab, and lasts through its reloads. */
export function readForTab<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    const text = forTab.has(key) ? forTab.get(key) : sessionStorage.getItem(PREFIX + key);
    return text ? v.parse(schema, JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the value. When the browser will not keep it, it lasts until a reload. */
export function writeForTab(key: string, value: unknown): void {
  const text = JSON.stringify(value) as string | undefined;
  try {
    // Removed first, so that a reload never finds an older value when there is no room for this one.
    sessionStorage.removeItem(PREFIX + key);
    if (text !== undefined) sessionStorage.setItem(PREFIX + key, text);
    forTab.delete(key);
  } catch {
    forTab.set(key, text);
  }
}
