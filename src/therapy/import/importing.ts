import { mergeIn } from '../../storage/door';
import { newId } from '../../storage/id';
import { ownGoal } from '../../storage/ownGoal';
import { placeFor } from '../../storage/place';
import type { StoredRecord } from '../../storage/records/stored';
import { sessionsOf } from '../../storage/sessions';
import { clients, goals } from '../../storage/shelves';
import { localTimestamp } from '../../storage/time';
import { inOneTransaction } from '../../storage/transaction';
import { monthOf, recordedDays } from '../measures/minutes';
import { withDue } from '../minutes/dues';
import { nextPicture } from '../workspace/pictures';
import { looseName, wordingKey } from './cells/words';
import { digest, latestImport, markOfAdded, markOfChanged, type Occasion } from './marks';
import { planImport, statusOf, type Caseload, type Entry } from './plan';
import type { Answers, Pupil } from './reading';

/** Pictures are spread over this many of the latest clients, which keeps a very long list quick. */
const PICTURES_COMPARED = 200;

export type Counts = Record<ReturnType<typeof statusOf> | 'goals', number>;

export function countsOf(entries: readonly Entry[]): Counts {
  const counts = { new: 0, changed: 0, unchanged: 0, goals: 0 };
  for (const entry of entries) {
    counts[statusOf(entry)]++;
    counts.goals += entry.newGoals.length;
  }
  return counts;
}

export async function readCaseload(): Promise<Caseload> {
  return { clients: await clients.all(), goals: await goals.all() };
}

function recordsOf(entry: Entry, occasion: Occasion, pictures: string[]): StoredRecord[] {
  const { pupil, client } = entry;
  const isFirstDue = entry.changes.due && !client?.due;
  const changes = { ...entry.changes, ...(isFirstDue && { dueSetOn: occasion.time.slice(0, 10) }) };
  const clientId = client?.id ?? newId();
  const key = looseName(pupil.name);
  const records: StoredRecord[] = [];
  const corrected = entry.changedGoals.filter((one) => one.changes.wording);
  const fresh = [...entry.newGoals, ...corrected.map(({ given }) => given)];
  const added = [
    ...(client?.imported?.goals ?? []).filter((one) => !corrected.some(({ goal }) => goal.imported?.knownAs === one)),
    ...fresh.map(({ wording }) => digest(wordingKey(wording))),
  ];
  if (!client) {
    const picture = nextPicture(pictures.slice(-PICTURES_COMPARED));
    pictures.push(picture);
    const imported = { ...markOfAdded(occasion, key, { name: changes.name }), goals: added };
    records.push(clients.stamp({ id: clientId, name: pupil.name, picture, ...changes, imported }));
  } else if (Object.keys(changes).length + fresh.length > 0) {
    const imported = { ...markOfChanged(occasion, key, client, changes), goals: added };
    records.push(clients.stampEdit(client, { ...changes, imported }));
  }
  for (const given of entry.newGoals) {
    const imported = markOfAdded(occasion, wordingKey(given.wording), given);
    records.push(goals.stamp({ ...ownGoal(newId(), given.wording), ...given, clientId, imported }));
  }
  for (const { goal, given, changes: parts } of entry.changedGoals) {
    const imported = markOfChanged(occasion, wordingKey(given.wording), goal, parts);
    records.push(goals.stampEdit(goal, { ...parts, imported }));
  }
  return records;
}

/** A month that was served before any minutes were named borrows the first, and must not take the new ones. */
async function keepEarlierMonths(entries: readonly Entry[], month: string): Promise<void> {
  for (const { client, changes } of entries) {
    const due = changes.due?.[month];
    if (!client?.due || !due) continue;
    const recorded = recordedDays(client, await sessionsOf(client.id)).map(monthOf);
    changes.due = withDue(changes.due, { month, due, only: false, before: client.due, recorded });
  }
}

/** All or nothing. The pupils are matched again inside the transaction, so that two tabs cannot both add them. */
export function importPupils(pupils: readonly Pupil[], answers?: Answers): Promise<Counts> {
  return inOneTransaction(async () => {
    const caseload = await readCaseload();
    const order = (latestImport([...caseload.clients, ...caseload.goals])?.order ?? 0) + 1;
    const occasion = { id: newId(), time: localTimestamp(), order };
    const month = monthOf(occasion.time);
    const { entries } = planImport(pupils, caseload, month, answers);
    await keepEarlierMonths(entries, month);
    const pictures = caseload.clients.map(({ picture }) => picture);
    const records = entries.flatMap((entry) => recordsOf(entry, occasion, pictures));
    await mergeIn([records], { place: placeFor(records) });
    return countsOf(entries);
  });
}
