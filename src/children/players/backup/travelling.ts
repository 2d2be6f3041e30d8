import * as v from 'valibot';
import { newId } from '../../../storage/id';
import { readLocalOr, writeLocal } from '../../../storage/local';
import { FIRST } from '../../../storage/players';
import type { Stored } from '../../../storage/records/stored';

// Every device's first player has the same id, and they are different children. So in a file, that id also names the device.

export type FamilyRecord = Stored<'player' | 'session' | 'game'>;

const KEY = 'family-id';
const FIRST_ID = new RegExp(`^${FIRST}(-\\d+)?$`);

const SeatsSchema = v.looseObject({
  table: v.looseObject({ supports: v.array(v.looseObject({ player: v.optional(v.string()) })) }),
});

export const isLocalId = (id: string): boolean => FIRST_ID.test(id);

const deviceId = (): string | undefined => readLocalOr(KEY, v.optional(v.string()), undefined);

function withPlayerIds(record: FamilyRecord, change: (id: string) => string): FamilyRecord {
  if (record.kind === 'player') return { ...record, id: change(record.id) };
  if (record.kind === 'session') return { ...record, clientId: change(record.clientId) };
  const { match } = record;
  if (!v.is(SeatsSchema, match)) return record;
  const supports = match.table.supports.map((seat) => (seat.player ? { ...seat, player: change(seat.player) } : seat));
  return { ...record, match: { ...match, table: { ...match.table, supports } } };
}

export function leaving(record: FamilyRecord): FamilyRecord {
  if (!deviceId()) writeLocal(KEY, newId());
  return withPlayerIds(record, (id) => (isLocalId(id) ? `${id}-of-${deviceId()}` : id));
}

export function arriving(record: FamilyRecord): FamilyRecord {
  return withPlayerIds(record, (id) => {
    const [local = '', device] = id.split('-of-');
    return isLocalId(local) && device !== undefined && device === deviceId() ? local : id;
  });
}
