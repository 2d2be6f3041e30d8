import { NOTE_PARTS, type Session } from '../../storage/records/session';
import { hasWork } from './conditions';

function hasSomethingToTell(session: Session): boolean {
  const { tallies, quickNotes } = session;
  const isWorked = tallies.some(({ finding }) => finding) || hasWork(tallies);
  return isWorked || quickNotes.length > 0 || NOTE_PARTS.some((part) => session[part]);
}

/**
 * The session whose note a client's page shows. Minutes alone and a typed baseline give nothing to write about, and a
 * session in which nothing was done is shown only for want of another.
 */
export function lastToWriteUp(sessions: readonly Session[]): Session | undefined {
  const seen = sessions.filter(({ home }) => !home);
  return seen.findLast(hasSomethingToTell) ?? seen.findLast(({ steps }) => steps.length > 0);
}
