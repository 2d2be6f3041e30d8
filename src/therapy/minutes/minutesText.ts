import type { Due } from '../../storage/records/service';
import type { Session } from '../../storage/records/session';
import { serviceKindOf } from '../measures/minutes';
import { dotted } from '../wording/sentences';
import type { Writer } from '../wording/writer';
import { amountText } from './dues';

export const monthText = ({ day }: Writer, month: string): string => day(`${month}-01`, 'wholeMonth');

/** "2 × 30 min a week" */
export function dueText({ t }: Writer, due: Due | undefined): string {
  return due?.minutes ? t(`minutes.due.each.${due.per}`, { minutes: amountText(due) }) : t('minutes.due.nothing');
}

export function makeUpText({ t, day }: Writer, missed: string | undefined): string {
  return missed ? t('minutes.service.makeUpFor', { day: day(missed, 'dated') }) : t('minutes.service.makeUp');
}

/** "Individual · Make-up for Mar 3, 2026" */
export function serviceText(writer: Writer, session: Session): string {
  const { makeUp } = session;
  return dotted([writer.t(`minutes.kinds.${serviceKindOf(session)}`), makeUp && makeUpText(writer, makeUp.for)]);
}
