import { sql } from 'kysely';
import type { Refusal, Results } from '../../remote/protocol';
import { BODY_BYTES, endOfPage, HAS_BODY, ROWS_TO_SIZE } from '../database/pages';
import type { Database } from '../database/schema';
import { atomically, inBatches, lockLog } from '../database/transactions';
import type { Tidings } from '../Followers';
import { LIMITS } from '../limits';
import type { Asked } from '../serving';
import { asMember, tidingsOfCaseloads, type Asker } from './members';

type NewLetter = Pick<Asked<'mail'>, 'id' | 'slot' | 'body'>;

const WEIGHT = sql<number | null>`sum(${BODY_BYTES} + ${sql.lit(LIMITS.rowBytes)})`.as('weight');

export function openMailboxes(
  database: Database,
  asker: Asker,
  mailboxes: Asked<'openMailboxes'>['mailboxes'],
): Promise<object | Refusal> {
  const { log } = asker;
  return asMember(database, asker, async (together) => {
    for (const batch of inBatches(mailboxes)) {
      const adding = together.insertInto('mailboxes').values(batch.map((mailbox) => ({ log, ...mailbox })));
      await adding.onConflict((conflict) => conflict.doNothing()).execute();
    }
    const counted = together.selectFrom('mailboxes').select(({ fn }) => fn.countAll().as('count'));
    const { count } = await counted.where('log', '=', log).executeTakeFirstOrThrow();
    return Number(count) > LIMITS.mailboxesPerCaseload ? 'full' : {};
  });
}

/** A caseload that was restored from a file and synced anew opens the same mailboxes as its old self, so there can be several. */
export async function caseloadsWith(database: Database, mailbox: string): Promise<string[]> {
  const rows = await database.selectFrom('mailboxes').select('log').where('mailbox', '=', mailbox).execute();
  return rows.map(({ log }) => log);
}

/** Gives the caseload's tidings, or none if it has had this letter before. */
export function deliver(
  database: Database,
  { log, mailbox }: { log: string; mailbox: string },
  letter: NewLetter,
): Promise<Tidings[] | Refusal> {
  return atomically(database, async (together) => {
    await lockLog(together, log);
    if (!(await caseloadsWith(together, mailbox)).includes(log)) return 'noMailbox';
    const ofCaseload = together.selectFrom('letters').where('log', '=', log);
    const inMailbox = ofCaseload.where('mailbox', '=', mailbox);
    if (await inMailbox.select('id').where('id', '=', letter.id).executeTakeFirst()) return [];
    // A replaced letter keeps its id, so that a late repeat of it cannot come back.
    await together
      .updateTable('letters')
      .set({ slot: null, body: '' })
      .where(({ and }) => and({ log, mailbox, slot: letter.slot }))
      .execute();
    const { letters: number } = await together
      .updateTable('caseloads')
      .set((eb) => ({ letters: eb('letters', '+', 1) }))
      .where('log', '=', log)
      .returning('letters')
      .executeTakeFirstOrThrow();
    await together
      .insertInto('letters')
      .values({ log, mailbox, number, ...letter })
      .execute();
    const own = await inMailbox.select(WEIGHT).executeTakeFirstOrThrow();
    const waiting = await ofCaseload.where(HAS_BODY).select(WEIGHT).executeTakeFirstOrThrow();
    if (Number(own.weight) > LIMITS.mailboxBytes || Number(waiting.weight) > LIMITS.waitingMailBytes) return 'full';
    return tidingsOfCaseloads(together, [log]);
  });
}

export async function receiptsOf(database: Database, mailbox: string): Promise<Results['receipts'] | Refusal> {
  const logs = await caseloadsWith(database, mailbox);
  if (logs.length === 0) return 'noMailbox';
  const rows = await database
    .selectFrom('letters')
    .select(['id', BODY_BYTES.as('bytes')])
    .where('log', 'in', logs)
    .where('mailbox', '=', mailbox)
    .where('slot', 'is not', null)
    .orderBy('number')
    .execute();
  const filed = new Map<string, boolean>();
  for (const { id, bytes } of rows) filed.set(id, filed.get(id) || bytes === 0);
  return { letters: [...filed].map(([id, isFiled]) => ({ id, filed: isFiled })) };
}

export function collect(
  database: Database,
  asker: Asker,
  { filed, after }: Pick<Asked<'collect'>, 'filed' | 'after'>,
): Promise<{ collected: Results['collect']; tidings: Tidings } | Refusal> {
  const { log } = asker;
  return asMember(database, asker, async (together, { tidings }) => {
    if (filed.length > 0) {
      await together
        .updateTable('letters')
        .set({ body: '' })
        .where(({ and, or }) => or(filed.map((letter) => and({ log, ...letter }))))
        .execute();
    }
    const waiting = together
      .selectFrom('letters')
      .where('log', '=', log)
      .where(HAS_BODY)
      .where('number', '>', Math.min(after, tidings.letters ?? 0))
      .orderBy('number');
    const sizes = waiting.select(['number', BODY_BYTES.as('bytes')]).limit(ROWS_TO_SIZE);
    const { last, more } = endOfPage(await sizes.execute());
    const letters = await waiting.select(['number', 'mailbox', 'id', 'body']).where('number', '<=', last).execute();
    return { collected: { letters, more }, tidings };
  });
}
