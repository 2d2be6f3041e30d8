import { dialsOf } from '../activities/run/grade';
import type { Activity } from '../activities/contract';
import { seatOnTurn, type Run } from '../activities/run/run';
import { CHOICES, type SettingsChanges } from '../settings/schema';
import { openStepOf } from './advance';
import { seatNumbered, type OpenSession } from './session';

/**
 * The settings of whoever has the turn in a group's activity. What is for everyone is in the largest print among them.
 * So is a board that they all search, or its tiles would move as one of them claims it.
 */
export function turnSettings(session: OpenSession, activity: Activity): SettingsChanges | undefined {
  const { seats } = session;
  if (seats.length < 2) return undefined;
  const run = session.step?.run as Run | undefined;
  const onTurn = run && seatNumbered(session, seatOnTurn(run));
  const dials = run?.board.dials ?? dialsOf(activity, { level: 1, changes: openStepOf(session)?.dials });
  if (!activity.sharing?.sharesQuestion(dials, seats.length) && (onTurn || !run)) return onTurn?.settings;
  const size = CHOICES.size.findLast((one) => seats.some(({ settings }) => settings.size === one));
  return { ...onTurn?.settings, ...(size && { size }) };
}
