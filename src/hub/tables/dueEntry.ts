import { randomInt } from 'node:crypto';
import { henMove } from '../../game/match/henMove';
import { moveEvent } from '../../game/match/match';
import { waitBefore } from '../../game/match/waits';
import { writeDeal } from '../../game/rules/record';
import { shuffleAndDeal, type Move } from '../../game/rules/round';
import type { SeatView } from '../../game/rules/view';
import { dueAt, type TableEntry } from '../../remote/table/advance';
import type { HubTable } from '../../remote/table/table';
import { shuffleBy } from '../../tiles/random';

/** Chooses a clever hen's move, off the main thread. */
export type Think = (view: SeatView, seed: number) => Promise<Move>;

export interface DueEntry {
  /** It stays the same for as long as the same entry is due. */
  readonly key: string;
  readonly waitMs: number;
  make(think: Think): Promise<TableEntry>;
}

/** No seed stands behind a deal, so none can be worked out from the tiles that a seat sees. */
function deal({ rules, seats }: HubTable): TableEntry {
  const shuffle = <T>(tiles: readonly T[]): T[] => shuffleBy((min, max) => randomInt(min, max + 1), tiles);
  return { deal: writeDeal(shuffleAndDeal(rules, seats.length, { shuffle })), seed: randomInt(0, 2 ** 31) };
}

/** The deal or the move that the hub owes a table. */
export function dueEntry(table: HubTable): DueEntry | undefined {
  const due = dueAt(table);
  const { match, pace } = table;
  if (!due) return undefined;
  const key = [table.games, match?.revision, due.kind].join();
  if (due.kind === 'deal' || !match) return { key, waitMs: 0, make: async () => deal(table) };
  return {
    key,
    waitMs: waitBefore(due, match, pace),
    make: async (think) => ({ due: moveEvent(due.kind === 'hen' ? await henMove(match, think) : due.move) }),
  };
}
