import * as v from 'valibot';
import { readLocalOr, removeLocal, writeLocal } from '../../storage/local';

const KEY = 'handed-over';
const HandedOverSchema = v.nullable(v.object({ version: v.literal(1), at: v.number() }));

/** A session that was cut off this long ago no longer has a client holding the device. */
const LASTS_MS = 4 * 3_600_000;

export function handOver(): void {
  writeLocal(KEY, { version: 1, at: Date.now() });
}

export function takeBack(): void {
  removeLocal(KEY);
}

export function isHandedOver(): boolean {
  const handed = readLocalOr(KEY, HandedOverSchema, null);
  return handed !== null && Date.now() - handed.at < LASTS_MS;
}
