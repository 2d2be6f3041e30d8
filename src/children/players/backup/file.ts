import * as v from 'valibot';
import { PadsSchema, writePads } from '../../../game/score-pad/earlier';
import { bytesOf, unpacked } from '../../../storage/backup/bytes';
import { BACKUP_FORMAT, BACKUP_LIMIT, FAMILY_FORMAT } from '../../../storage/backup/format';
import { decoderFor } from '../../../storage/decoder';
import { findEach, pagesOf } from '../../../storage/door';
import { familyGames } from '../../../storage/games';
import { jsonReader } from '../../../storage/jsonReader';
import { storedPlayers } from '../../../storage/playerRecords';
import { count, timestamp } from '../../../storage/records/fields';
import {
  checked,
  isFamilyGame,
  type StoredGame,
  type StoredPlayer,
  type StoredRecord,
} from '../../../storage/records/stored';
import { parseOrRefuse, problemOf, Refusal } from '../../../storage/refusal';
import { localTimestamp } from '../../../storage/time';
import { arriving, isLocalId, leaving, type FamilyRecord } from './travelling';

const VERSION = 1;

const HeaderSchema = v.object({ madeAt: timestamp, scorePad: PadsSchema, count });

/** A family backup that has passed every check. Its playtimes stay in the file until they are merged. */
export interface FamilyBackup extends v.InferOutput<typeof HeaderSchema> {
  file: Blob;
  /** In the order in which they were added. */
  players: StoredPlayer[];
  games: StoredGame[];
  playtimes: number;
}

async function* recordsToSave(): AsyncGenerator<FamilyRecord[]> {
  const players = storedPlayers();
  yield players;
  for (const { id } of players)
    for await (const page of pagesOf({ clientId: id, place: 'playtimes' }))
      yield page.filter((record) => record.kind === 'session');
  // The game that was played last comes last, and so is the latest again after a restore.
  const ids = (await familyGames()).map(({ id }) => id).reverse();
  yield (await findEach('game', ids, 'plain')).flatMap((game) => game ?? []);
}

/** JSON with one record a line. It rejects if the records cannot be read. */
export async function writeFamilyBackup(): Promise<Blob> {
  const header = { format: FAMILY_FORMAT, version: VERSION, madeAt: localTimestamp(), scorePad: writePads() };
  const parts: Blob[] = [];
  let written = 0;
  for await (const page of recordsToSave())
    parts.push(new Blob(page.map((record) => `${written++ > 0 ? ',' : ''}\n${JSON.stringify(leaving(record))}`)));
  const start = `${JSON.stringify(header).slice(0, -1)},"records":[`;
  return new Blob([start, ...parts, `\n],"count":${written}}\n`], { type: 'application/json' });
}

function recordFrom(entry: unknown): FamilyRecord {
  const record = checked(entry as StoredRecord);
  const isPlayer = record.kind === 'player' && /^[\w-]+$/.test(record.id) && !isLocalId(record.id);
  if (isPlayer || record.kind === 'session' || isFamilyGame(record)) return arriving(record as FamilyRecord);
  throw new Refusal('damaged');
}

/** A file's records, a page at a time, as they are known on this device. `onEnd` is given its other fields. */
export async function* recordsIn(file: Blob, onEnd?: (fields: unknown) => void): AsyncGenerator<FamilyRecord[]> {
  const page: FamilyRecord[] = [];
  const reader = jsonReader({
    name: FAMILY_FORMAT,
    version: VERSION,
    otherBackup: BACKUP_FORMAT,
    fields: Object.keys(HeaderSchema.entries),
    list: { field: 'records', onEntry: (entry) => void page.push(recordFrom(entry)) },
  });
  for await (const piece of unpacked(bytesOf(file))) {
    reader.write(piece);
    yield page.splice(0);
  }
  const fields = reader.end();
  onEnd?.(fields);
}

/** Only a therapist's backup is ever encrypted. */
async function isEncrypted(file: Blob): Promise<boolean> {
  const start = new Uint8Array(await file.slice(0, 200).arrayBuffer());
  return /^\s*(-----BEGIN AGE|age-encryption\.org\/)/.test(new TextDecoder(decoderFor(start).encoding).decode(start));
}

async function readWhole(file: Blob): Promise<FamilyBackup> {
  if (file.size > BACKUP_LIMIT) throw new Refusal('tooLarge');
  if (await isEncrypted(file)) throw new Refusal('otherBackup');
  const [players, games, owners]: [StoredPlayer[], StoredGame[], string[]] = [[], [], []];
  const ids = new Set<string>();
  let fields: unknown;
  for await (const page of recordsIn(file, (found) => (fields = found)))
    for (const record of page) {
      ids.add(`${record.kind} ${record.id}`);
      if (record.kind === 'player') players.push(record);
      else if (record.kind === 'game') games.push(record);
      else owners.push(record.clientId);
    }
  const header = parseOrRefuse(HeaderSchema, fields);
  const isWhole = [ids.size, players.length + games.length + owners.length].every((found) => found === header.count);
  if (!isWhole || owners.some((id) => !ids.has(`player ${id}`))) throw new Refusal('damaged');
  players.sort((a, b) => (a.addedAt ?? 0) - (b.addedAt ?? 0));
  return { ...header, file, players, games, playtimes: owners.length };
}

/** Checks a whole file and changes nothing. It fails only with a `Refusal`. */
export function readFamilyBackup(file: Blob): Promise<FamilyBackup> {
  return readWhole(file).catch((error: unknown) => Promise.reject(new Refusal(problemOf(error))));
}
