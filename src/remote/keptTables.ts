import * as v from 'valibot';
import { SupportsSchema, type Supports } from '../game/match/supports';
import { listLocal, readLocal, readLocalOr, removeLocal, writeLocal } from '../storage/local';
import { KEPT_TABLES } from './addresses';
import { TableIdSchema, type SeatNews } from './protocol';

/** Each table has a key of its own, so that two tabs at two tables never write over each other. */
const KeptSchema = v.object({
  version: v.literal(1),
  /** When this device first came to the table. */
  since: v.number(),
  /** Who else was last seen there, to tell it from other tables. */
  names: v.optional(v.array(v.string()), []),
  /** By seat, for this device's own seats. They are never sent whole. */
  supports: v.record(v.string(), SupportsSchema),
  /** When Home first saw that the game was over. */
  overAt: v.optional(v.number()),
  /** This device has knocked, and has not yet been seen inside. */
  knocked: v.optional(v.boolean()),
});

type Kept = v.InferOutput<typeof KeptSchema>;
export type KeptTable = Kept & { readonly id: string };

const JOINER = 'table-joiner';

/** Who last asked to join from this device, as its first person and as a further one. */
const JoinerSchema = v.object({ name: v.string(), supports: SupportsSchema });
const JoinersSchema = v.object({
  version: v.literal(1),
  first: v.optional(JoinerSchema),
  further: v.optional(JoinerSchema),
});

export type Joiner = v.InferOutput<typeof JoinerSchema>;

function read(id: string): Kept | undefined {
  const stored = readLocal(KEPT_TABLES + id, KeptSchema);
  return stored.status === 'found' ? stored.value : undefined;
}

const blank = (): Kept => ({ version: 1, since: Date.now(), names: [], supports: {} });

export function hasBeenIn(id: string): boolean {
  const kept = read(id);
  return kept !== undefined && !kept.knocked;
}

/** The tables that this device has been in or knocked at, the latest first. */
export function keptTables(): KeptTable[] {
  const ids = listLocal(KEPT_TABLES).map((key) => key.slice(KEPT_TABLES.length));
  return ids
    .flatMap((id) => {
      // The id alone leads back to a table whose value is damaged.
      return v.is(TableIdSchema, id) ? [{ ...(read(id) ?? blank()), id }] : [];
    })
    .sort((a, b) => b.since - a.since);
}

export function keepTable(id: string, changes: Partial<Pick<Kept, 'names' | 'supports' | 'overAt' | 'knocked'>>): void {
  writeLocal(KEPT_TABLES + id, { ...(read(id) ?? blank()), ...changes });
}

/** Home leads back to a table whose host may say yes after the guest has left its page. */
export function keepKnock(id: string): void {
  writeLocal(KEPT_TABLES + id, { ...blank(), knocked: true });
}

export function forgetTable(id: string): void {
  removeLocal(KEPT_TABLES + id);
}

/** The whole supports of this device's seats, with the settings and the player's id that the hub is not told. */
export function keptSupports(tableId: string): Record<number, Supports> {
  return read(tableId)?.supports ?? {};
}

export function lastJoiners(): v.InferOutput<typeof JoinersSchema> {
  return readLocalOr(JOINER, JoinersSchema, { version: 1 });
}

export function keepJoiner(who: 'first' | 'further', joiner: Joiner): void {
  writeLocal(JOINER, { ...lastJoiners(), [who]: joiner });
}

/** Keeps the table as it is now. A seat that has come to this device gets the supports of whoever asked for it. */
export function keepSeats(id: string, seats: readonly SeatNews[]): void {
  const before = keptSupports(id);
  const { first, further } = lastJoiners();
  const joiners = Object.keys(before).length > 0 ? [further, first] : [first, further];
  const own = seats.flatMap(({ held, name }, seat): [number, Supports][] => {
    if (held !== 'mine') return [];
    return [[seat, before[seat] ?? joiners.find((joiner) => joiner?.name === name)?.supports ?? {}]];
  });
  const heldBy = (who: SeatNews['held']): string[] => seats.flatMap(({ held, name }) => (held === who ? name : []));
  const names = [...heldBy('other'), ...heldBy('hen')];
  keepTable(id, { names, supports: Object.fromEntries(own), knocked: undefined });
}
