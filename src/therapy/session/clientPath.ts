import { isPathWork } from '../../children/grown-ups/minutes';
import { standingOf, type Learner, type Standing } from '../../path/standing';
import { triesOf } from '../../path/tries';
import { inEffect } from '../../settings/own';
import type { Settings } from '../../settings/schema';
import type { Item } from '../../storage/item';
import { itemsOfEach } from '../../storage/items';
import type { Playtime } from '../../storage/playtimes';
import type { Client } from '../../storage/records/client';
import { sessionsOf } from '../../storage/sessions';

/** A client has no age, so their first level says where to start looking. */
const AGES: Record<Settings['firstLevel'], number | undefined> = { easiest: undefined, school: 6, adult: 8 };

/** A client, or a plan that was sent home with their settings. */
export type OnPath = Pick<Client, 'settings' | 'placed'>;

export function learnerOf({ settings, placed }: OnPath): Learner {
  return { age: AGES[inEffect(settings).firstLevel ?? 'easiest'], placed };
}

export function standingFrom(who: OnPath, history: readonly { items: readonly Item[] }[]): Standing {
  return standingOf(learnerOf(who), triesOf(history.flatMap(({ items }) => items)));
}

/** A client's sessions with work on a strand's ladder, oldest first. No other session's items are read. */
export async function readPathWork(clientId: string): Promise<Playtime[]> {
  const records = (await sessionsOf(clientId)).filter(({ tallies }) => tallies.some(isPathWork));
  const items = records.length > 0 ? await itemsOfEach(records.map(({ id }) => id)) : [];
  return records.map((record, at) => ({ record, items: items[at] ?? [] }));
}

/** Where a client stands without one session, which adds its own items as it is played. */
export async function readStanding(client: Client, recordId: string): Promise<Standing> {
  const others = (await readPathWork(client.id)).filter(({ record }) => record.id !== recordId);
  return standingFrom(client, others);
}
