import type { KeptTable } from '../keptTables';
import type { Glance } from '../protocol';

/** A finished game stays on Home for this long, for its scores and a rematch. */
const FINISHED_MS = 86_400_000;

/** The hub tells a guest at the door nothing at a glance, so the knock stays on Home for this long. */
const KNOCK_MS = 86_400_000;

const URGENCY = ['yourTurn', 'knocking', 'lobby', 'waiting', 'asked', 'unknown', 'finished'] as const;

export interface Listed extends KeptTable {
  /** It is `unknown` until the hub has answered. */
  readonly state: (typeof URGENCY)[number];
}

function stateOf(glance: Glance | undefined): Listed['state'] {
  if (!glance) return 'unknown';
  return glance.knocking > 0 && glance.state !== 'yourTurn' ? 'knocking' : glance.state;
}

/** The tables to show, the most pressing first. Those that are gone or long over are left out, and can be forgotten. */
export function listTables(
  kept: readonly KeptTable[],
  glances: ReadonlyMap<string, Glance | null>,
  now: number,
): Listed[] {
  const listed = kept.flatMap((table): Listed[] => {
    const glance = glances.get(table.id);
    if (glance === null)
      return table.knocked && Math.abs(now - table.since) < KNOCK_MS ? [{ ...table, state: 'asked' }] : [];
    const state = stateOf(glance);
    if (state === 'unknown') return [{ ...table, state }];
    // Without this, a time from a clock that was fast would keep the table for ever.
    const overAt = state === 'finished' ? Math.min(table.overAt ?? now, now) : undefined;
    return now - (overAt ?? now) > FINISHED_MS ? [] : [{ ...table, state, overAt }];
  });
  return listed.sort((a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state));
}
