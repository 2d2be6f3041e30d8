import * as v from 'valibot';
import { isDayOver } from '../../session/session';
import { readForTab, writeForTab } from '../../storage/local';
import type { Session, SessionRecord } from '../../storage/records/session';
import { openSessions } from '../../storage/sessions';

/** A session seems to start in the future once the clock has been put back. */
const CLOCK_PUT_BACK_MS = 48 * 3_600_000;

const TAB_KEY = 'session';
const TabSchema = v.nullable(v.string());

type Dated = Pick<SessionRecord, 'startedAt' | 'endedAt' | 'home' | 'typed'> & Partial<Pick<SessionRecord, 'steps'>>;

/** A session left open on an earlier day is not taken up again: today's items would be filed under that day. */
export function canResume({ startedAt, endedAt, home, typed, steps }: Dated, now: Date = new Date()): boolean {
  if (typed || steps?.length === 0) return false;
  const ahead = Date.parse(startedAt) - now.getTime();
  return !home && !endedAt && !isDayOver({ startedAt }, now.getTime()) && ahead < CLOCK_PUT_BACK_MS;
}

/** The session that a client's Start takes up. A group's can lie behind sessions that the client has had alone since. */
export function sessionToResume(open: readonly Session[], clientId: string): Session | undefined {
  return open.findLast((session) => session.clientId === clientId && canResume(session));
}

/** Makes a record's session the one that `#/session` opens in this tab. With null, the tab has none. */
export function setTabSession(recordId: string | null): void {
  writeForTab(TAB_KEY, recordId);
}

/** A tab keeps to its own session. A new tab, as after a crash, takes the open session that was played last. */
export async function tabSession(): Promise<string | null> {
  const own = readForTab(TAB_KEY, TabSchema);
  if (own !== undefined) return own;
  const open = (await openSessions()).filter((session) => canResume(session));
  const latest = open.sort((a, b) => a.updatedAt - b.updatedAt).at(-1)?.id ?? null;
  if (latest) setTabSession(latest);
  return latest;
}
