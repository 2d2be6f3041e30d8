import { mergeIn } from '../../src/storage/door';
import { stampSession, type SessionDraft } from '../../src/storage/sessions';

/** Stores whole sessions with their items, and gives their ids. */
export async function addSessions(drafts: readonly SessionDraft[]): Promise<string[]> {
  const sessions = drafts.map(stampSession);
  await mergeIn([sessions]);
  return sessions.map(({ id }) => id);
}
