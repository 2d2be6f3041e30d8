import type { Table } from 'dexie';
import type * as v from 'valibot';
import { attempt, db, write } from './database';
import { AssignmentSchema } from './records/assignment';
import { ClientSchema } from './records/client';
import type { Changes, Draft } from './records/fields';
import { GoalSchema } from './records/goal';
import { PlanSchema } from './records/plan';
import { stamped, withChanges } from './stamp';

/** The records of one kind. Writes give `undefined` when nothing could be saved. */
export interface Shelf<Input, Saved> {
  all(): Promise<Saved[]>;
  /** Null if there is none. */
  get(id: string): Promise<Saved | null>;
  /** Adds a record, or replaces the one with its id. */
  save(draft: Draft<Input>): Promise<Saved | undefined>;
  update(id: string, changes: Changes<Saved>): Promise<Saved | undefined>;
}

export interface ClientsShelf<Input, Saved> extends Shelf<Input, Saved> {
  ofClient(clientId: string): Promise<Saved[]>;
  remove(id: string): Promise<unknown>;
}

interface Stamped {
  id: string;
  updatedAt: number;
}

function shelf<Input, Saved extends Stamped>(
  table: Table<Saved, string>,
  schema: v.GenericSchema<Input, Saved>,
): Shelf<Input, Saved> {
  async function put(draft: { id?: string }, earlier?: Saved): Promise<Saved> {
    const record = stamped(schema, draft, earlier);
    await table.put(record);
    return record;
  }
  return {
    all: () => attempt(() => table.toArray(), []),
    get: (id) => attempt(async () => (await table.get(id)) ?? null, null),
    save: (draft) => write(async () => put(draft, draft.id ? await table.get(draft.id) : undefined)),
    update: (id, changes) =>
      write(async () => {
        const saved = await table.get(id);
        return saved && put(withChanges(saved, changes), saved);
      }),
  };
}

function clientsShelf<Input, Saved extends Stamped>(
  table: Table<Saved, string>,
  schema: v.GenericSchema<Input, Saved>,
): ClientsShelf<Input, Saved> {
  return {
    ...shelf(table, schema),
    ofClient: (clientId) => attempt(() => table.where({ clientId }).toArray(), []),
    remove: (id) =>
      write(async () => {
        await table.delete(id);
        await db.deletions.put({ id, updatedAt: Date.now() });
      }),
  };
}

export const clients = shelf(db.clients, ClientSchema);
export const plans = clientsShelf(db.plans, PlanSchema);
export const goals = clientsShelf(db.goals, GoalSchema);
export const assignments = clientsShelf(db.assignments, AssignmentSchema);
