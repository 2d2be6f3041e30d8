import { isSame } from '../../storage/cells';
import type { Due } from '../../storage/records/service';
import { nameKey } from '../workspace/clientNames';
import { addDues } from './cells/shares';
import { clash, idKey, looseName, plain, wordingKey } from './cells/words';
import type { Layout } from './columns';
import type { Sheet } from './files/sheet';
import { addTo } from './lists';
import type { Answers, Pupil, PupilGoal, Reading, RowProblem } from './reading';
import { readRows, type ReadRow } from './rows';

type Portions = Record<string, Due>;

const isOtherDue = (was?: Due, now?: Due): boolean =>
  Boolean(was && now) && !isSame([was?.minutes, was?.per], [now?.minutes, now?.per]);

/** The sum of rows that are each for another kind of service or another weekday. */
function sumOf(had?: Portions, more?: Portions): Due | undefined {
  if (!had || !more || Object.keys(more).some((key) => isOtherDue(had[key], more[key]))) return undefined;
  const sum = addDues(Object.values({ ...had, ...more }));
  return typeof sum === 'string' ? undefined : sum;
}

/** The first thing that a further row says differently. Days, tags and goals only add up. */
function disagreement(
  pupil: Pupil,
  more: Pupil,
  minutesAddUp: boolean,
): 'due' | 'school' | 'grade' | 'reviewOn' | undefined {
  if (!minutesAddUp && isOtherDue(pupil.due, more.due)) return 'due';
  return (['school', 'grade', 'reviewOn'] as const).find((field) => clash(pupil[field], more[field]));
}

/** Why a row cannot join the pupil whom it is `known` to be for, or be a new one beside a `rival` with its id. */
function misfit(
  { pupil: read, start }: ReadRow,
  known: Pupil | 'unread' | undefined,
  rival: Pupil | undefined,
  minutesAddUp: boolean,
): Omit<RowProblem, 'row' | 'name'> | undefined {
  if (known === 'unread') return { cause: 'belowUnread', value: start };
  const differing = known && disagreement(known, read, minutesAddUp);
  // A nameless row with another school or grade, or with no goal, may be a pupil whose name was left out.
  if (!read.name && (!known || differing || (!read.pupilId && read.goals.length === 0)))
    return { cause: 'noName', value: start };
  if (!known) return rival && { cause: 'sharedId', value: read.pupilId ?? '', otherRow: rival.row };
  if (!differing) return undefined;
  const value = String(differing === 'due' ? read.due?.minutes : read[differing]);
  return { cause: 'differs', value, otherRow: known.row, inCell: true };
}

function takeIn(pupil: Pupil, more: Pupil): void {
  const weekdays = [...new Set([...(pupil.weekdays ?? []), ...(more.weekdays ?? [])])].sort();
  const tags = [...new Set([...(pupil.tags ?? []), ...(more.tags ?? [])])];
  Object.assign(pupil, { ...more, ...pupil }, more.weekdays && { weekdays }, more.tags && { tags });
  pupil.goals.push(...more.goals);
}

/** Each goal once. An area that several share would not tell their buttons apart, so it names none of them. */
function distinct(goals: readonly PupilGoal[]): PupilGoal[] {
  const byWording = new Map<string, PupilGoal>();
  for (const goal of goals)
    byWording.set(wordingKey(goal.wording), { ...goal, ...byWording.get(wordingKey(goal.wording)) });
  const byName = new Map<string, PupilGoal[]>();
  for (const goal of byWording.values()) addTo(byName, plain(goal.name ?? ''), goal);
  for (const alike of byName.values()) if (alike.length > 1) for (const goal of alike) delete goal.name;
  return [...byWording.values()];
}

/** Gathers a sheet's rows into pupils. Rows with one name are one pupil, unless an id, a school or a grade differs. */
export function readPupils(sheet: Sheet, layout: Layout, answers: Answers = {}): Reading {
  const { rows, questions, sections } = readRows(sheet, layout, answers);
  const pupils: Pupil[] = [];
  const problems: RowProblem[] = [];
  const [byName, byId] = [new Map<string, Pupil[]>(), new Map<string, Pupil[]>()];
  const portionsOf = new Map<Pupil, Portions>();
  let above: Pupil | 'unread' | undefined;
  let assumed: string | undefined;

  function knownAs({ name, pupilId, school, grade }: Pupil): Pupil | undefined {
    const withId = byId.get(idKey(pupilId))?.filter((other) => !name || looseName(other.name) === looseName(name));
    const fits = (other: Pupil): boolean =>
      !(pupilId && other.pupilId) && !clash(school, other.school) && !clash(grade, other.grade);
    return withId?.at(-1) ?? byName.get(nameKey(name))?.findLast(fits);
  }

  for (const found of rows) {
    const { pupil: read, portions } = found;
    const { row, pupilId } = read;
    const isBlank = Object.keys(read).length === 3 && !read.name && read.goals.length === 0;
    if (isBlank && found.problems.length === 0) continue;
    const carriesOn =
      !read.name && (!pupilId || (typeof above === 'object' && idKey(above.pupilId) === idKey(pupilId)));
    const known = carriesOn ? above : knownAs(read);
    const owner = typeof known === 'object' ? known : undefined;
    const name = read.name || (owner?.name ?? '');
    const had = owner && portionsOf.get(owner);
    const sum = sumOf(had, portions);
    const own = found.problems.map((problem) => ({ ...problem, name }));
    const rival = owner ? undefined : byId.get(idKey(pupilId))?.find((other) => !clash(other.school, read.school));
    const problem = own.every(({ inCell }) => inCell) && misfit(found, known, rival, sum !== undefined);
    if (problem) own.push({ row, name, ...problem });
    problems.push(...own);
    if (own.some(({ inCell }) => !(inCell && answers.withoutBadCells))) {
      const isSamePupil = owner && own.every(({ inCell }) => inCell);
      above = isSamePupil ? owner : 'unread';
      continue;
    }

    assumed ??= found.assumed;
    above = owner ?? read;
    if (pupilId && !owner?.pupilId) addTo(byId, idKey(pupilId), above);
    if (portions && (sum || !owner?.due)) portionsOf.set(above, { ...had, ...portions });
    if (sum) above.due = sum;
    if (owner) takeIn(owner, read);
    else {
      pupils.push(read);
      addTo(byName, nameKey(name), read);
    }
  }
  return {
    pupils: pupils.map((pupil) => ({ ...pupil, goals: distinct(pupil.goals) })),
    problems,
    questions,
    sections,
    assumed,
  };
}
