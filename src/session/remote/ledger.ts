import type { SavedGame } from '../../storage/records/game';
import { savedGameOf } from '../gameStep';
import { gameIdOf, type OpenSession } from '../session';
import type { Followed } from './following';
import type { Report } from './messages';

/** What the client's screen has played that is not yet known to be in the therapist's records. */
export interface Ledger {
  /** Goes up with each change. A report bears the number that it was made at. */
  readonly number: number;
  readonly filed: number;
  /** By the id of an item or a game, the number of its last change. */
  readonly changed: Readonly<Record<string, number>>;
}

export const EMPTY_LEDGER: Ledger = { number: 0, filed: 0, changed: {} };

export function withChanges(ledger: Ledger, before: OpenSession, after: OpenSession): Ledger {
  const number = ledger.number + 1;
  const earlier = new Set(before.seats[0].items);
  const ids = after.seats[0].items.filter((item) => !earlier.has(item)).map(({ id }) => id);
  const { step } = after;
  if (step?.match && step.match.revision !== before.step?.match?.revision) ids.push(gameIdOf(after, step.at));
  return { ...ledger, number, changed: { ...ledger.changed, ...Object.fromEntries(ids.map((id) => [id, number])) } };
}

export function withFiled(ledger: Ledger, filed: number): Ledger {
  if (filed <= ledger.filed) return ledger;
  return {
    ...ledger,
    filed,
    changed: Object.fromEntries(Object.entries(ledger.changed).filter(([, at]) => at > filed)),
  };
}

function gamesOf(session: OpenSession): SavedGame[] {
  const open = savedGameOf(session);
  return [...session.games.filter(({ id }) => id !== open?.id), ...(open ? [open] : [])];
}

/** Everything that is not filed, so that any one report makes up for all those before it. */
export function reportOf(session: OpenSession, { number, changed }: Ledger, { obeyed, late, ended }: Followed): Report {
  const [{ record, items, levels }] = session.seats;
  const isChanged = ({ id }: { id: string }): boolean => id in changed;
  return {
    kind: 'report',
    stay: session.visit,
    number,
    obeyed,
    late,
    steps: record.steps.map(({ status, activeMs, reached }) => ({ status, activeMs, reached })),
    items: items.filter(isChanged),
    games: gamesOf(session).filter(isChanged),
    levels,
    last: ended,
  };
}
