import * as v from 'valibot';
import { newId } from './id';
import type { Changes } from './records/fields';

type Schema<Saved> = v.GenericSchema<unknown, Saved>;

/** Later than the version before it, even if the device's clock has been put back. */
export function stampAfter(earlier?: { updatedAt: number }): number {
  return Math.max(Date.now(), (earlier?.updatedAt ?? 0) + 1);
}

export function stamped<Saved>(schema: Schema<Saved>, draft: { id?: string }, earlier?: { updatedAt: number }): Saved {
  return v.parse(schema, { ...draft, id: draft.id ?? newId(), updatedAt: stampAfter(earlier) });
}

export function withChanges<Saved extends { id: string }>(saved: Saved, changes: Changes<Saved>): Saved {
  return { ...saved, ...(typeof changes === 'function' ? changes(saved) : changes), id: saved.id };
}
