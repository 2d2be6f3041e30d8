import * as v from 'valibot';
import { correctionsBetween, isPlayedOn } from '../../session/changes';
import { savedGameOf } from '../../session/gameStep';
import { gameIdOf, sessionIdOf, type OpenSession, type Seat, type StoredSession } from '../../session/session';
import { onThisDevice } from '../../storage/deviceSettings';
import { getStepGame } from '../../storage/games';
import { GAME, PATH } from '../../storage/item';
import { itemsToPlayOn } from '../../storage/items';
import { SessionSchema, type SessionRecord } from '../../storage/records/session';
import { getSession, saveSessions, sessionsOfGroup, type SessionEdit } from '../../storage/sessions';
import { clients } from '../../storage/shelves';
import { setLevel } from '../workspace/setLevel';
import { readStanding } from './clientPath';
import { ownGoalsOf } from './ownGoals';
import { ownHens } from './ownHens';

/**
 * A session's records as they are stored, each with its items, and its games. A group is read whole, from the
 * first of the ids whose record is still there.
 */
export async function readStored(...[recordId, ...others]: string[]): Promise<StoredSession> {
  if (recordId === undefined) return { seats: [], games: [] };
  const found = await getSession(recordId);
  if (!found) return readStored(...others);
  const records = found.groupId ? await sessionsOfGroup(found.groupId) : [found];
  const gameIds = found.steps.flatMap(({ activity }, at) =>
    activity === GAME ? gameIdOf({ id: sessionIdOf(found) }, at) : [],
  );
  const seats = await Promise.all(
    records.map(async (record) => ({ record: v.parse(SessionSchema, record), ...(await itemsToPlayOn(record.id)) })),
  );
  return { seats, games: (await Promise.all(gameIds.map(getStepGame))).flatMap((game) => game ?? []) };
}

/** Puts each record's client in the seat that the record names. It reads no client but those who take part. */
export async function seatsOf(stored: StoredSession): Promise<Seat[]> {
  const read = await Promise.all(
    stored.seats.map(async (seat) => ({ ...seat, client: await clients.get(seat.record.clientId) })),
  );
  const present = read.flatMap(({ client, ...seat }) => (client ? [{ ...seat, client }] : []));
  const hens = ownHens(present.map(({ client }) => client));
  const goals = await Promise.all(present.map(({ client }) => ownGoalsOf(client.id)));
  // A client with her own goals can be given the path in the middle of a session.
  const standings = await Promise.all(
    present.map(({ client, record }, at) =>
      record.steps.some(({ activity }) => activity === PATH) || (!record.groupId && goals[at]?.length)
        ? readStanding(client, record.id)
        : Promise.resolve(undefined),
    ),
  );
  return present.map(({ client: { name, picture, settings, levels }, record, items }, at) => {
    return {
      number: record.seat ?? 0,
      name,
      picture,
      settings: onThisDevice(settings),
      levels,
      hen: hens[at],
      standing: standings[at],
      goals: goals[at],
      record,
      items,
    };
  });
}

function keepLevels(before: OpenSession, after: OpenSession): void {
  for (const [at, { record, levels }] of after.seats.entries())
    for (const [activity, level] of Object.entries(levels))
      if (level !== before.seats[at]?.levels[activity]) setLevel(record.clientId, activity, level);
}

/**
 * Saves what changed between two states, with the game that it happened in, all in one write.
 * `stored` has the records as they were last read: a record that was ended elsewhere is opened again by play here.
 */
export function keepSession(before: OpenSession, after: OpenSession, stored?: StoredSession): Promise<void> {
  keepLevels(before, after);
  const edits = after.seats.flatMap(({ record, items }, at): SessionEdit[] => {
    const earlier = before.seats[at] as Seat;
    if (record === earlier.record && items === earlier.items) return [];
    const { record: elsewhere, corrected } = stored?.seats.find((seat) => seat.record.id === record.id) ?? {};
    if (elsewhere?.endedAt && !isPlayedOn(before, after)) return [];
    const { endedAt, steps } = elsewhere?.endedAt ? elsewhere : earlier.record;
    const last: SessionRecord = { ...earlier.record, endedAt, steps };
    const saved = new Set(earlier.items);
    const changed = items.filter((item) => !saved.has(item));
    return [
      {
        before: last,
        after: record,
        items: changed,
        corrections: correctionsBetween(earlier.items, changed, corrected),
      },
    ];
  });
  const game = after.step?.match?.revision === before.step?.match?.revision ? undefined : savedGameOf(after);
  // With no game open here, one that has changed was played on another screen.
  const games = game ? [game] : before.step?.match ? [] : after.games.filter((one) => !before.games.includes(one));
  return edits.length + games.length > 0 ? saveSessions(edits, games) : Promise.resolve();
}
