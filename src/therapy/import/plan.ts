import { isSame } from '../../storage/cells';
import { isOwn } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import { LONGEST_NAME } from '../../storage/records/fields';
import type { Goal } from '../../storage/records/goal';
import { dueIn, type Due } from '../../storage/records/service';
import { withWeekdays } from '../measures/minutes';
import { nameKey } from '../workspace/clientNames';
import { MOST_TAGS, newTags } from './cells/tags';
import { idKey, plain, wordingKey, wordsIn } from './cells/words';
import { addTo } from './lists';
import { digest, isUnedited } from './marks';
import { isDoubtful, matchPupils, sameName } from './matching';
import type { Answers, Pupil, PupilGoal, RowProblem } from './reading';

export const DETAILS = ['pupilId', 'school', 'grade', 'weekdays', 'due', 'reviewOn', 'tags'] as const;
export type Details = Partial<Pick<Client, 'name' | (typeof DETAILS)[number]>>;

export interface Caseload {
  clients: readonly Client[];
  goals: readonly Goal[];
}

/** What importing one pupil would do. */
export interface Entry {
  pupil: Pupil;
  /** Missing for a new client. */
  client?: Client;
  /** The client whom the pupil may or may not be. */
  doubt?: Client;
  changes: Details;
  newGoals: PupilGoal[];
  /** How many of the sheet's goals were imported before, and have been deleted since. */
  deletedGoals: number;
  changedGoals: { goal: Goal; given: PupilGoal; changes: Partial<PupilGoal> }[];
  /** Goals that have left the sheet, each with a new wording that may be its correction. */
  lookalikes: { goal: Goal; given: PupilGoal }[];
}

export function statusOf({ client, changes, newGoals, changedGoals }: Entry): 'new' | 'changed' | 'unchanged' {
  if (!client) return 'new';
  return Object.keys(changes).length + newGoals.length + changedGoals.length > 0 ? 'changed' : 'unchanged';
}

/** A total alone does not replace the same total in so many visits. */
function isOtherDue(due: Due, was: Due | undefined): boolean {
  if (due.minutes !== (was?.minutes ?? 0)) return true;
  return due.minutes > 0 && (due.per !== was?.per || (due.visits !== undefined && due.visits !== was.visits));
}

/** An empty cell erases nothing, and her own tags stay beside the sheet's. */
function changedDetails(pupil: Pupil, client: Details, month: string): Details {
  const changes: Details = {};
  const { pupilId, weekdays, reviewOn, due } = pupil;
  const hadId = client.pupilId ?? '';
  if (pupilId && (idKey(pupilId) !== idKey(hadId) || pupilId.length > hadId.length)) changes.pupilId = pupilId;
  for (const field of ['school', 'grade'] as const)
    if (pupil[field] && plain(pupil[field]) !== plain(client[field] ?? '')) changes[field] = pupil[field];
  if (weekdays && !isSame(weekdays, [...(client.weekdays ?? [])].sort()))
    Object.assign(changes, withWeekdays(client, weekdays, month));
  if (reviewOn && reviewOn !== client.reviewOn) changes.reviewOn = reviewOn;
  if (due && isOtherDue(due, dueIn(client.due, month))) changes.due = { ...(changes.due ?? client.due), [month]: due };
  const hadTags = client.tags ?? [];
  const added = newTags(hadTags, pupil.tags ?? []);
  if (added.length > 0) changes.tags = [...hadTags, ...added];
  return changes;
}

/** Far more pairs of goals than any client has. */
const MOST_COMPARED = 2500;

/** The share of the words in either that are in both. */
function likeness(one: string, other: string): number {
  const [a, b] = [new Set(wordsIn(one)), new Set(wordsIn(other))];
  return [...a].filter((word) => b.has(word)).length / Math.max(a.size, b.size);
}

function lookalikesOf(fresh: readonly PupilGoal[], gone: readonly Goal[]): Entry['lookalikes'] {
  if (fresh.length * gone.length > MOST_COMPARED) return [];
  const pairs = gone
    .flatMap((goal) => fresh.map((given) => ({ goal, given, alike: likeness(goal.wording ?? '', given.wording) })))
    .filter(({ alike }) => alike >= 0.6)
    .sort((a, b) => b.alike - a.alike);
  const taken = new Set<Goal | PupilGoal>();
  return pairs.filter(({ goal, given }) => !taken.has(goal) && !taken.has(given) && taken.add(goal).add(given));
}

/** A goal is the same if its wording is, or was when it was imported. What she has changed in it stays. */
function goalChanges(
  pupil: Pupil,
  goals: readonly Goal[],
  added: readonly string[] = [],
  reworded: readonly string[] = [],
): Pick<Entry, 'newGoals' | 'deletedGoals' | 'changedGoals' | 'lookalikes'> {
  const known = new Map<string | undefined, Goal>([
    ...goals.map((goal) => [goal.imported?.knownAs, goal] as const),
    ...goals.map((goal) => [digest(wordingKey(goal.wording ?? '')), goal] as const),
  ]);
  const pairs = pupil.goals.map((given) => ({ given, goal: known.get(digest(wordingKey(given.wording))) }));
  const changedGoals = pairs.flatMap(({ given, goal }) => {
    if (!goal || !isOwn(goal)) return [];
    const allowed = { name: given.name, by: given.by && given.by >= (goal.from ?? '') ? given.by : undefined };
    const changed = (['name', 'by'] as const).filter(
      (field) => allowed[field] && allowed[field] !== goal[field] && isUnedited(goal, field),
    );
    const changes = Object.fromEntries(changed.map((field) => [field, allowed[field]]));
    return changed.length > 0 ? { goal, given, changes } : [];
  });
  const missing = pairs.flatMap(({ given, goal }) => (goal ? [] : given));
  const cameBefore = new Set(added);
  const fresh = missing.filter(({ wording }) => !cameBefore.has(digest(wordingKey(wording))));
  const inSheet = new Set(pairs.map(({ goal }) => goal));
  const gone = goals.filter((goal) => goal.imported && isOwn(goal) && !inSheet.has(goal));
  const lookalikes = lookalikesOf(fresh, gone);
  const corrected = lookalikes.filter(({ goal }) => reworded.includes(goal.id));
  return {
    newGoals: fresh.filter((given) => !corrected.some((pair) => pair.given === given)),
    deletedGoals: missing.length - fresh.length,
    changedGoals: [
      ...changedGoals,
      ...corrected.map(({ goal, given }) => ({ goal, given, changes: { wording: given.wording } })),
    ],
    lookalikes,
  };
}

/** Gives out names that no client has. Pupils with one name get their school, id or grade after it. */
function namer(pupils: readonly Pupil[], clients: readonly Client[]): (pupil: Pupil) => string {
  const taken = new Set(clients.map(({ name }) => nameKey(name)));
  const byName = new Map<string, Pupil[]>();
  for (const pupil of pupils) addTo(byName, nameKey(pupil.name), pupil);
  return (pupil) => {
    const others = byName.get(nameKey(pupil.name))?.filter((other) => other !== pupil) ?? [];
    const marks = (['school', 'pupilId', 'grade'] as const).flatMap((field) =>
      others.some((other) => other[field] === pupil[field]) ? [] : (pupil[field]?.slice(0, 30) ?? []),
    );
    const marked = (mark: string | number): string =>
      `${pupil.name.slice(0, LONGEST_NAME - `${mark}`.length - 3)} (${mark})`;
    const isFree = (name: string): boolean => !taken.has(nameKey(name));
    let name = [...(others.length > 0 ? [] : [pupil.name]), ...marks.map(marked), pupil.name].find(isFree);
    for (let count = 2; name === undefined; count++) name = [marked(count)].find(isFree);
    taken.add(nameKey(name));
    return name;
  };
}

/** What importing these pupils in this month, as YYYY-MM, would do to a caseload. */
export function planImport(
  pupils: readonly Pupil[],
  { clients, goals }: Caseload,
  month: string,
  answers: Answers = {},
): { entries: Entry[]; problems: RowProblem[] } {
  const matches = matchPupils(pupils, clients);
  const goalsOf = new Map<string, Goal[]>();
  for (const goal of goals) addTo(goalsOf, goal.clientId, goal);
  const nameFor = namer(pupils, clients);
  const problems: RowProblem[] = [];

  const entries = pupils.flatMap((pupil): Entry | [] => {
    const match = matches.get(pupil);
    if (match === 'unsure') {
      problems.push({ row: pupil.row, name: pupil.name, value: pupil.name, cause: 'whichClient' });
      return [];
    }
    const doubt = match && isDoubtful(pupil, match) ? match : undefined;
    const client = doubt && answers.isSame?.[pupil.row] === false ? undefined : match;
    const details = changedDetails(pupil, client ?? {}, month);
    if (details.tags && details.tags.length > MOST_TAGS) {
      const value = pupil.tags?.join(', ') ?? '';
      problems.push({ row: pupil.row, name: pupil.name, value, cause: 'manyTags', inCell: true });
      if (!answers.withoutBadCells) return [];
      delete details.tags;
    }
    // A name that she typed herself, such as an alias, is never replaced.
    const needsName = !client || (!sameName(pupil, client) && isUnedited(client, 'name'));
    const changes = { ...(needsName && { name: nameFor(pupil) }), ...details };
    return {
      pupil,
      client,
      doubt,
      changes,
      ...goalChanges(pupil, goalsOf.get(client?.id ?? '') ?? [], client?.imported?.goals, answers.reworded),
    };
  });
  return { entries, problems };
}
