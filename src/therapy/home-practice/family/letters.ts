import type { Connection } from '../../../remote/connection';
import { LONGEST_BODY } from '../../../remote/protocol';
import { newId } from '../../../storage/id';
import { resultsCode } from '../links/links';
import { mailTokenOf } from '../links/sealing';
import { keepMail, keptPlan, mailOf, markedDays, markSent, today, type Mail, type MarkedDay } from './diary';

/** Puts each day of a plan in its mailbox, unless the hub's receipts show that it is there as it now stands. */
export async function mailDays(hub: Pick<Connection, 'ask'>, planId: string, key: string): Promise<void> {
  const token = mailTokenOf(key);
  const idOf = ({ date, mark }: MarkedDay): string => mailTokenOf(key, `letter/${date}/${mark}`);
  const receipts = await hub.ask({ kind: 'receipts', token });
  if (!keptPlan(planId) || (!receipts.ok && receipts.refusal !== 'noMailbox')) return;
  const before = mailOf(planId);
  const mail: Mail = { version: 1, sender: before?.sender ?? newId(), open: receipts.ok, waiting: {} };
  // The days that waited in a mailbox which has gone count as unsent again.
  if (!receipts.ok) return keepMail(planId, mail);

  const filed = new Map(receipts.letters.map(({ id, filed }) => [id, filed]));
  const days = markedDays(planId).map((day) => ({ ...day, id: idOf(day) }));
  markSent(
    planId,
    days.filter(({ id }) => filed.get(id)).map(({ mark }) => mark),
  );
  for (const { id, mark } of days) if (filed.get(id) === false) mail.waiting[mark] = before?.waiting[mark] ?? today();
  keepMail(planId, mail);

  for (const { id, mark, read } of days.reverse()) {
    const day = filed.has(id) ? undefined : read();
    if (!day) continue;
    const body = resultsCode({ assignmentId: planId, days: [day] }, key);
    // Such a day stays unsent, and the family is reminded to send it as a file.
    if (body.length > LONGEST_BODY) continue;
    const slot = mailTokenOf(key, `slot/${mail.sender}/${day.id}`);
    if (!(await hub.ask({ kind: 'mail', token, id, slot, body })).ok) return;
    mail.waiting[mark] = today();
    keepMail(planId, mail);
  }
}
