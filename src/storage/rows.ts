import { compareText } from './cells';
import { withdrawn } from './item';
import type { Session, SessionItem } from './records/session';
import { corrected, type Kind, type Stored, type StoredItem, type StoredSession } from './records/stored';
import { tallyItems } from './tally';
import { upgradeRecord, type Version1Record } from './version1';

/** A session without its items but with their totals, so that lists and charts read no items. */
export type SessionRow = Omit<StoredSession, 'items'> &
  Pick<Session, 'itemCount' | 'tallies'> & {
    /** Only a session that can be resumed has this, which makes it an index of those. */
    openSince?: string;
  };

/** A session's items as one text. IndexedDB pays for every row, and a restore may bring half a million items. */
export interface ItemsRow {
  id: string;
  json: string;
}

/** An item as it counts: corrected, and without its stamps. */
export function plainItem({ stamp, firstStamp, place, ...item }: StoredItem): SessionItem {
  return corrected(item);
}

/** A session's items as they count. Where two devices typed different scores for one goal, only the later one stands. */
export function plainItems(stored: readonly StoredItem[]): SessionItem[] {
  const typed = stored.filter((item) => item.typed && !plainItem(item).withdrawn);
  const latest = new Map(
    typed.sort((a, b) => compareText(a.stamp, b.stamp)).map((item) => [item.activity, item.runId]),
  );
  return stored
    .map(plainItem)
    .map((item) => (item.typed && item.runId !== latest.get(item.activity) ? withdrawn(item) : item));
}

export function sessionRow({ items, ...session }: StoredSession): SessionRow {
  const open = !session.endedAt && !session.home;
  const totals = { itemCount: items.length, tallies: tallyItems(plainItems(items)) };
  return { ...session, ...totals, ...(open && { openSince: session.startedAt }) };
}

export const itemsRow = ({ id, items }: StoredSession): ItemsRow => ({ id, json: JSON.stringify(items) });

/** Version 1 wrote no stamps. A tab that still runs it can write such a row even after the upgrade. */
export const isVersion1 = (row: object): boolean => !('stamps' in row || 'stamp' in row);

export function recordOf<Of extends Kind>(kind: Of, row: object): Stored<Of> {
  return (isVersion1(row) ? upgradeRecord({ ...row, kind } as Version1Record) : row) as Stored<Of>;
}

export function sessionOf({ itemCount, tallies, openSince, ...session }: SessionRow, items?: ItemsRow): StoredSession {
  return recordOf('session', { ...session, items: JSON.parse(items?.json ?? '[]') as unknown });
}
