import { mergeIn } from '../../storage/door';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { assignments, clients, goals, groups, plans } from '../../storage/shelves';
import { inOneTransaction } from '../../storage/transaction';
import { readCaseload } from './importing';
import { isUnedited, type Marked } from './marks';

export interface Undone {
  removedClients: number;
  removedGoals: number;
  /** Values that the import had replaced, and that are back. */
  restored: number;
  /** The names of added clients who stay, since work has been recorded for them. */
  keptClients: string[];
  keptGoals: number;
  /** Values that stay because she has changed them since. */
  keptEdits: number;
}

/** The values that the import replaced, but for those that she has edited since, and the earlier import's mark. */
function putBack<Saved extends Marked>(record: Saved): { changes: Partial<Saved>; edited: number } {
  const replaced = Object.entries(record.imported?.before ?? {});
  const back = replaced.filter(([field]) => field === 'imported' || isUnedited(record, field));
  // A goal's date is null when it has none, and every other field is then missing.
  const changes = Object.fromEntries(
    back.map(([field, value]) => [field, value ?? (field === 'by' ? null : undefined)]),
  );
  return { changes: changes as Partial<Saved>, edited: replaced.length - back.length };
}

function isWorkedOn(goal: Goal, sessions: readonly Session[], planned: ReadonlySet<string>): boolean {
  const isSetUp = goal.criterion !== null || goal.measure !== 'accuracy' || Boolean(goal.rating || goal.comment);
  const isEdited = !['wording', 'name', 'by'].every((field) => isUnedited(goal, field));
  const isScored = sessions.some(({ tallies }) => tallies.some(({ activity }) => activity === goal.activity));
  return isSetUp || isEdited || isScored || planned.has(goal.activity);
}

/** Takes an import back, all or nothing, and loses no work that was done since. */
export function undoImport(importId: string): Promise<Undone> {
  return inOneTransaction(async () => {
    const caseload = await readCaseload();
    const isOfImport = ({ imported }: Marked): boolean => imported?.id === importId && !imported.undone;
    const isAdded = (record: Marked): boolean => isOfImport(record) && !record.imported?.before;
    const [addedClients, addedGoals] = [caseload.clients.filter(isAdded), caseload.goals.filter(isAdded)];

    const sessions = new Map<string, Session[]>();
    const owners = new Set([...addedClients.map(({ id }) => id), ...addedGoals.map(({ clientId }) => clientId)]);
    for (const id of owners) sessions.set(id, await sessionsOf(id));
    const allPlans = await plans.all();
    const planned = new Set(allPlans.flatMap(({ steps }) => steps.map(({ activity }) => activity)));
    const goneGoals = new Set(
      addedGoals.filter((goal) => !isWorkedOn(goal, sessions.get(goal.clientId) ?? [], planned)),
    );

    const theirs = [
      ...caseload.goals.filter((goal) => !goneGoals.has(goal)),
      ...allPlans,
      ...(await assignments.all()),
    ];
    const inUse = new Set([
      ...theirs.map(({ clientId }) => clientId),
      ...(await groups.all()).flatMap(({ members }) => Object.keys(members)),
    ]);
    const hasWork = ({ id, notes, absences = {} }: Client): boolean =>
      inUse.has(id) || Boolean(notes || Object.keys(absences).length || sessions.get(id)?.length);
    const goneClients = new Set(addedClients.filter((client) => !hasWork(client)));

    const undone: Undone = {
      removedClients: goneClients.size,
      removedGoals: goneGoals.size,
      restored: 0,
      keptClients: addedClients.filter(hasWork).map(({ name }) => name),
      keptGoals: addedGoals.length - goneGoals.size,
      keptEdits: 0,
    };
    function changesTo<Saved extends Marked>(record: Saved): Partial<Saved> {
      if (isAdded(record))
        return { imported: { ...record.imported, goals: undefined, undone: true } } as Partial<Saved>;
      const { changes, edited } = putBack(record);
      undone.restored += Object.keys(changes).length - 1;
      undone.keptEdits += edited;
      return changes;
    }
    const stayingClients = caseload.clients.filter((client) => isOfImport(client) && !goneClients.has(client));
    const stayingGoals = caseload.goals.filter((goal) => isOfImport(goal) && !goneGoals.has(goal));
    const edits = [
      ...stayingClients.map((client) => clients.stampEdit(client, changesTo(client))),
      ...stayingGoals.map((goal) => goals.stampEdit(goal, changesTo(goal))),
    ];
    await mergeIn([edits], { remove: [...goneClients, ...goneGoals].map(({ id }) => id) });
    return undone;
  });
}
