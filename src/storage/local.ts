import * as v from 'valibot';

export type Stored<T> = { status: 'found'; value: T } | { status: 'empty' | 'damaged' };

const PREFIX = 'chicken-yard/';

/** What the browser would not keep stays here, so that play goes on until the page closes. */
const unsaved = new Map<string, string | null>();
let troubled = false;
const troubleListeners = new Set<() => void>();

function readText(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function writeText(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    reportStorageTrouble();
  }
}

/** Reads a small value that is needed at once. */
export function readLocal<T>(key: string, schema: v.GenericSchema<unknown, T>): Stored<T> {
  const text = readText(key);
  if (text === null) return { status: 'empty' };
  try {
    return { status: 'found', value: v.parse(schema, JSON.parse(text)) };
  } catch {
    return { status: 'damaged' };
  }
}

/** Like `readLocal`, for a value that has a default. One that cannot be read is set aside. */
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
  return [...keys].filter((key) => key.startsWith(start) && readText(key) !== null);
}

export function writeLocal(key: string, value: unknown): void {
  writeText(key, JSON.stringify(value));
}

export function removeLocal(key: string): void {
  writeText(key, null);
}

/** Keeps a damaged value under another name, so that nothing is written over it. */
export function setAsideLocal(key: string): void {
  writeText(`${key}/set-aside`, readText(key));
  removeLocal(key);
}

/** Has the shell warn that storage is full or denied. */
export function reportStorageTrouble(): void {
  troubled = true;
  for (const listener of troubleListeners) queueMicrotask(listener);
}

export function hasStorageTrouble(): boolean {
  return troubled;
}

export function onStorageTrouble(listener: () => void): () => void {
  troubleListeners.add(listener);
  return () => troubleListeners.delete(listener);
}
