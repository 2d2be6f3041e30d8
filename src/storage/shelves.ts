import * as v from 'valibot';
import { compareText } from './cells';
import { stampChanges, unstamped, type Fields, type TextEdit } from './change';
import { findRecord, findRecords } from './door';
import { deleteRecord } from './deleting';
import { newId } from './id';
import { merge } from './merge';
import { AssignmentSchema, type Assignment } from './records/assignment';
import { ClientSchema, type Client } from './records/client';
import { withChanges, type Changes, type Draft } from './records/fields';
import { GoalSchema, type Goal } from './records/goal';
import { GroupSchema, type Group } from './records/group';
import { PlanSchema, type Plan } from './records/plan';
import type { Stored, StoredPlan } from './records/stored';
import { TherapistSchema, type Therapist } from './records/therapist';
import { readThenSave, save } from './saving';
import { nextStamp } from './clock';

type ShelfKind = 'client' | 'plan' | 'goal' | 'assignment' | 'group' | 'therapist';

/** The records of one kind. A write stamps only what differs, and gives `undefined` if it could not read the record. */
export interface Shelf<Input, Saved> {
  all(): Promise<Saved[]>;
  /** Null if there is none. */
  get(id: string): Promise<Saved | null>;
  /** Adds a record, or makes the one with its id the same as the draft. */
  save(draft: Draft<Input>): Promise<Saved | undefined>;
  /** With `orNew`, a record that is not there yet starts from that draft. */
  update(id: string, changes: Changes<Saved>, orNew?: Draft<Input>): Promise<Saved | undefined>;
  /** Writes a text in place of the versions that the edit names. Any other version stays beside the new one. */
  writeText(saved: Saved, edit: TextEdit, changes?: Partial<Saved>): Promise<unknown>;
  /** A new record, stamped but not saved, for adding with others through `mergeIn`. */
  stamp(draft: Draft<Input>): Stored<ShelfKind>;
  /** An edit to a record that was just read, stamped but not saved. */
  stampEdit(saved: Saved, changes: Partial<Saved>): Stored<ShelfKind>;
}

export interface ClientsShelf<Input, Saved> extends Shelf<Input, Saved> {
  ofClient(clientId: string): Promise<Saved[]>;
  /** Gives whether it worked. */
  remove(id: string): Promise<boolean>;
}

/** How a kind's records differ between the database and the screens. */
interface Form<Of extends ShelfKind, Saved> {
  fromStored(record: Stored<Of>): Saved;
  toStored(saved: Saved, before?: Stored<Of>): Fields;
}

function shelf<Of extends ShelfKind, Input, Saved extends Fields>(
  kind: Of,
  schema: v.GenericSchema<Input, Saved>,
  { fromStored, toStored }: Form<Of, Saved>,
): ClientsShelf<Input, Saved> {
  const fromDraft = (draft: Draft<Input>): Saved =>
    v.parse(schema, { ...draft, id: draft.id ?? newId(), updatedAt: Date.now() });

  function change(before: Stored<Of> | undefined, after: Saved): Stored<Of> {
    const fields = { ...toStored(after, before), updatedAt: Date.now() };
    return stampChanges(kind, before && toStored(fromStored(before), before), fields, nextStamp(after.id));
  }
  function stampEdit(saved: Saved, changes?: Partial<Saved>, texts?: TextEdit[]): Stored<Of> {
    const after = { ...toStored({ ...saved, ...changes }), updatedAt: Date.now() };
    return stampChanges(kind, toStored(saved), after, nextStamp(saved.id), texts);
  }
  async function keep(before: Stored<Of> | undefined, after: Saved): Promise<Saved> {
    const changed = change(before, after);
    await save([changed]);
    return fromStored(merge(before ?? changed, changed));
  }

  return {
    all: async () => (await findRecords(kind)).map(fromStored),
    ofClient: async (clientId) => (await findRecords(kind, clientId)).map(fromStored),
    async get(id) {
      const record = await findRecord(kind, id);
      return record ? fromStored(record) : null;
    },
    async save(draft) {
      const record = fromDraft(draft);
      if (draft.id === undefined) return keep(undefined, record);
      return readThenSave(
        () => findRecord(kind, record.id),
        (before) => keep(before, { ...(before && unknownTo(schema, fromStored(before))), ...record }),
      );
    },
    update: (id, changes, orNew) =>
      readThenSave(
        () => findRecord(kind, id),
        (before) => {
          const saved = before ? fromStored(before) : orNew && fromDraft({ ...orNew, id });
          return saved && keep(before, withChanges(saved, changes));
        },
      ),
    writeText: (saved, edit, changes) => save([stampEdit(saved, changes, [edit])]),
    stampEdit,
    stamp: (draft) => change(undefined, fromDraft(draft)),
    remove: deleteRecord,
  };
}

/** The fields of a record that a schema does not name, which a draft must not clear. */
function unknownTo(schema: v.GenericSchema, record: object): object {
  const known = (schema as v.ObjectSchema<v.ObjectEntries, undefined>).entries;
  return Object.fromEntries(Object.entries(record).filter(([field]) => !Object.hasOwn(known, field)));
}

function planFromStored(record: StoredPlan): Plan {
  const { steps, places, stepsFrom, ...plan } = unstamped(record);
  const placeOf = (id: string): number => places[id] ?? Infinity;
  const inOrder = Object.entries(steps).sort(([a], [b]) => placeOf(a) - placeOf(b) || compareText(a, b));
  return { ...plan, steps: inOrder.map(([, step]) => step), stepIds: inOrder.map(([id]) => id) };
}

/** A step keeps its place unless the order needs a later one, so that an edit stamps as little as it can. */
function planToStored({ steps, stepIds = [], ...plan }: Plan, before?: StoredPlan): Fields {
  const byId = steps.map((step, at) => [stepIds[at] ?? newId(), step] as const);
  let last = -1;
  const places = byId.map(([id]) => [id, (last = Math.max(before?.places[id] ?? 0, last + 1))] as const);
  const fields = { ...plan, steps: Object.fromEntries(byId), places: Object.fromEntries(places) };
  return fields;
}

const asItIs = <Saved>(saved: Saved): Saved => saved;

export const clients: Shelf<v.InferInput<typeof ClientSchema>, Client> = shelf<
  'client',
  v.InferInput<typeof ClientSchema>,
  Client
>('client', ClientSchema, {
  fromStored(record) {
    const { settings = {}, levels = {}, notes = '', archived = false, sample = false, ...client } = unstamped(record);
    return { ...client, settings, levels, notes, archived, sample };
  },
  toStored: asItIs,
});

export const plans = shelf<'plan', v.InferInput<typeof PlanSchema>, Plan>('plan', PlanSchema, {
  fromStored: planFromStored,
  toStored: planToStored,
});
export const goals = shelf<'goal', v.InferInput<typeof GoalSchema>, Goal>('goal', GoalSchema, {
  fromStored: unstamped,
  toStored: asItIs,
});
export const assignments = shelf<'assignment', Assignment, Assignment>('assignment', AssignmentSchema, {
  fromStored: unstamped,
  toStored: asItIs,
});
export const groups = shelf<'group', Group, Group>('group', GroupSchema, { fromStored: unstamped, toStored: asItIs });
export const therapists: Shelf<Therapist, Therapist> = shelf<'therapist', Therapist, Therapist>(
  'therapist',
  TherapistSchema,
  {
    fromStored: unstamped,
    toStored: asItIs,
  },
);
