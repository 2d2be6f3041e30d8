import { db, write } from './database';
import { forgetUnfiled } from './items';
import { clientSessions } from './sessions';

async function removeClient(clientId: string): Promise<void> {
  const sessionIds = await clientSessions(clientId).primaryKeys();
  await db.sessions.bulkDelete(sessionIds);
  await db.items.bulkDelete(sessionIds);
  await db.goals.where({ clientId }).delete();
  await db.plans.where({ clientId }).delete();
  await db.assignments.where({ clientId }).delete();
  await db.clients.delete(clientId);
  forgetUnfiled(sessionIds);
}

/** Deletes a client and all that is theirs, for good. */
export function deleteClient(id: string): Promise<unknown> {
  return write(async () => {
    await removeClient(id);
    await db.deletions.put({ id, updatedAt: Date.now() });
  });
}

export function deleteSession(id: string): Promise<unknown> {
  return write(async () => {
    await db.sessions.delete(id);
    await db.items.delete(id);
    await db.deletions.put({ id, updatedAt: Date.now() });
  });
}

export function removeSamples(): Promise<unknown> {
  return write(async () => {
    for (const client of await db.clients.toArray()) if (client.sample) await removeClient(client.id);
  });
}

/** Empties the database. Gives whether it worked. */
export async function eraseRecords(): Promise<boolean> {
  const erased = (await write(() => Promise.all(db.tables.map((table) => table.clear())))) !== undefined;
  if (erased) forgetUnfiled();
  return erased;
}
