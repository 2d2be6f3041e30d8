import { mergeIn } from '../../storage/door';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { assignments, clients, goals, groups, plans } from '../../storage/shelves';
import { inOneTransaction } from '../../storage/transaction';
import { addMonths, daysOfMonth, monthOf } from '../measures/minutes';
import { minuteTotals } from '../measures/minuteTotals';
import { localDay } from '../workspace/days';
import { readCaseload } from './importing';
import { isUnedited, type Marked } from './marks';
import type { Caseload } from './plan';
import { hasClosedMonths, putBack, putClientBack, type PutBack } from './puttingBack';

export interface Undone {
  removedClients: number;
  removedGoals: number;
  /** Values that the import had replaced, and that are back. */
  restored: number;
  /** The names of added clients who stay, since they have work, or minutes that were due in a closed month. */
  keptClients: string[];
  keptGoals: number;
  /** Values that stay because she has changed them since. */
  keptEdits: number;
}

function isWorkedOn(goal: Goal, sessions: readonly Session[], planned: ReadonlySet<string>): boolean {
  const isSetUp = goal.criterion !== null || goal.measure !== 'accuracy' || Boolean(goal.rating || goal.comment);
  const isEdited = !['wording', 'name', 'by'].every((field) => isUnedited(goal, field));
  const isScored = sessions.some(({ tallies }) => tallies.some(({ activity }) => activity === goal.activity));
  return isSetUp || isEdited || isScored || planned.has(goal.activity);
}

function wasOwedMinutes(client: Client, today: string): boolean {
  const { to } = daysOfMonth(addMonths(monthOf(today), -1));
  return hasClosedMonths(client, today) && Boolean(minuteTotals(client, [], { to }).due);
}

/** Those of the added clients and goals that can go without a loss. */
async function unused(added: Caseload, allGoals: readonly Goal[], today: string): Promise<Caseload> {
  const sessions = new Map<string, Session[]>();
  const owners = new Set([...added.clients.map(({ id }) => id), ...added.goals.map(({ clientId }) => clientId)]);
  for (const id of owners) sessions.set(id, await sessionsOf(id));
  const allPlans = await plans.all();
  const planned = new Set(allPlans.flatMap(({ steps }) => steps.map(({ activity }) => activity)));
  const goneGoals = new Set(
    added.goals.filter((goal) => !isWorkedOn(goal, sessions.get(goal.clientId) ?? [], planned)),
  );

  const theirs = [...allGoals.filter((goal) => !goneGoals.has(goal)), ...allPlans, ...(await assignments.all())];
  const inUse = new Set([
    ...theirs.map(({ clientId }) => clientId),
    ...(await groups.all()).flatMap(({ members }) => Object.keys(members)),
  ]);
  const hasWork = ({ id, notes, absences = {} }: Client): boolean =>
    inUse.has(id) || Boolean(notes || Object.keys(absences).length || sessions.get(id)?.length);
  const goneClients = added.clients.filter((client) => !hasWork(client) && !wasOwedMinutes(client, today));
  return { clients: goneClients, goals: [...goneGoals] };
}

/** Takes an import back, all or nothing, and loses no work that was done since. */
export function undoImport(importId: string): Promise<Undone> {
  return inOneTransaction(async () => {
    const caseload = await readCaseload();
    const isOfImport = ({ imported }: Marked): boolean => imported?.id === importId && !imported.undone;
    const isAdded = (record: Marked): boolean => isOfImport(record) && !record.imported?.before;
    const today = localDay();
    const added = { clients: caseload.clients.filter(isAdded), goals: caseload.goals.filter(isAdded) };
    const gone = await unused(added, caseload.goals, today);
    const goneIds = new Set([...gone.clients, ...gone.goals].map(({ id }) => id));
    const stays = (record: Client | Goal): boolean => isOfImport(record) && !goneIds.has(record.id);

    const undone: Undone = {
      removedClients: gone.clients.length,
      removedGoals: gone.goals.length,
      restored: 0,
      keptClients: added.clients.filter(stays).map(({ name }) => name),
      keptGoals: added.goals.length - gone.goals.length,
      keptEdits: 0,
    };
    function changesTo<Saved extends Marked>(record: Saved, back: PutBack<Saved>): Partial<Saved> {
      if (isAdded(record))
        return { imported: { ...record.imported, goals: undefined, undone: true } } as Partial<Saved>;
      undone.restored += back.restored;
      undone.keptEdits += back.edited;
      return back.changes;
    }
    const edits = [
      ...caseload.clients.filter(stays).map((one) => clients.stampEdit(one, changesTo(one, putClientBack(one, today)))),
      ...caseload.goals.filter(stays).map((one) => goals.stampEdit(one, changesTo(one, putBack(one)))),
    ];
    await mergeIn([edits], { remove: [...goneIds] });
    return undone;
  });
}
