import fc from 'fast-check';
import { withDatabase } from '../../src/storage/database';
import { deleteClient } from '../../src/storage/deleting';
import { assignments, clients, goals, plans } from '../../src/storage/shelves';
import { addSessions } from './addSessions';
import { A_GOAL, A_STEP, anItem } from './examples';

export const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('Zoë Núñez', 'ليلى', '<b>', '"}]}\r\n', '\\', '\ud800', '=1+1', '\uFEFF'),
);

const anyItem = fc.record({
  asked: anyText,
  result: fc.constantFrom('right', 'missed', 'skipped', 'measured'),
  level: fc.option(fc.nat(10)),
  counted: fc.boolean(),
  value: fc.integer().map((thousandths) => thousandths / 1000),
  measure: fc.constantFrom('height', 'count'),
  cues: fc.record({ app: fc.nat(2), verbal: fc.nat(2), visual: fc.nat(2), physical: fc.nat(2) }),
});

export const anyItems = fc
  .array(anyItem, { maxLength: 5 })
  .map((items) => items.map((item, index) => anItem({ ...item, index })));

export const anyCaseload = fc.array(
  fc.record({
    name: anyText,
    notes: anyText,
    archived: fc.boolean(),
    deleted: fc.boolean(),
    sessions: fc.array(fc.record({ note: anyText, items: anyItems }), { maxLength: 3 }),
  }),
  { maxLength: 4 },
);

type Caseload = typeof anyCaseload extends fc.Arbitrary<infer Value> ? Value : never;

export async function storeCaseload(caseload: Caseload): Promise<void> {
  const startedAt = '2026-03-03T10:00:00.000-08:00';
  for (const { sessions, deleted, ...fields } of caseload) {
    const { id: clientId } = (await clients.save({ ...fields, picture: 'hen', settings: { size: 'large' } }))!;
    await goals.save({ ...A_GOAL, clientId, wording: fields.notes });
    await plans.save({ clientId, name: fields.notes, steps: [A_STEP] });
    await assignments.save({ clientId, assignedAt: startedAt, steps: [A_STEP], settings: {} });
    await addSessions(sessions.map((session) => ({ ...session, clientId, startedAt, steps: [A_STEP] })));
    if (deleted) await deleteClient(clientId);
  }
}

/** Every row of every table. */
export function everything(): Promise<Record<string, unknown[]>> {
  return withDatabase(async (db) =>
    Object.fromEntries(await Promise.all(db.tables.map(async (table) => [table.name, await table.toArray()]))),
  );
}
