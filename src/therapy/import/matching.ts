import type { Client } from '../../storage/records/client';
import { nameKey } from '../workspace/clientNames';
import { clash, idKey, looseName, plain } from './cells/words';
import { addTo } from './lists';
import { digest } from './marks';
import type { Pupil } from './reading';

type Test = (pupil: Pupil, client: Client) => boolean;

export const sameId: Test = (pupil, client) => Boolean(pupil.pupilId) && idKey(pupil.pupilId) === idKey(client.pupilId);
const sameSchool: Test = (pupil, client) => plain(pupil.school ?? '') === plain(client.school ?? '');
const sameGrade: Test = (pupil, client) => plain(pupil.grade ?? '') === plain(client.grade ?? '');
const noOtherSchool: Test = (pupil, client) => !clash(pupil.school, client.school);
const noOtherId: Test = (pupil, client) => !pupil.pupilId || !client.pupilId;
const exactName: Test = (pupil, client) => nameKey(pupil.name) === nameKey(client.name);

/** Their name now, or the one that they were imported under. */
export const sameName: Test = (pupil, client) =>
  exactName(pupil, client) ||
  looseName(pupil.name) === looseName(client.name) ||
  digest(looseName(pupil.name)) === client.imported?.knownAs;

/** From the surest way of knowing a client to the least sure. */
const WAYS: Test[][] = [
  [sameId, sameSchool, sameName],
  [sameId, sameName],
  [sameId, sameSchool],
  [sameId, noOtherSchool],
  [noOtherId, sameSchool, sameGrade, exactName],
  [noOtherId, sameSchool, sameGrade, sameName],
  [noOtherId, sameSchool, exactName],
  [noOtherId, sameSchool, sameName],
  [noOtherId, noOtherSchool, sameName],
  [noOtherId, exactName],
  [noOtherId, sameName],
];

const gradeNumber = (grade = ''): number => (/^k/i.test(grade) ? 0 : /^p/i.test(grade) ? -1 : parseInt(grade));

/** A pupil stays in a grade, or goes up by one. */
const skipsGrades: Test = (pupil, client) => Math.abs(gradeNumber(pupil.grade) - gradeNumber(client.grade) - 0.5) > 1;

/** A match that she may know to be wrong: by id alone, or by name alone at another school or in an unlikely grade. */
export const isDoubtful: Test = (pupil, client) =>
  sameId(pupil, client) ? !sameName(pupil, client) : !noOtherSchool(pupil, client) || skipsGrades(pupil, client);

/** Each pupil's client, or `unsure` where it could be one of several. A new pupil is missing. */
export function matchPupils(pupils: readonly Pupil[], clients: readonly Client[]): Map<Pupil, Client | 'unsure'> {
  const keysOf = ({ name, pupilId }: Pick<Client, 'name' | 'pupilId'>): string[] => [
    digest(looseName(name)),
    `name ${nameKey(name)}`,
    ...(pupilId ? [`id ${idKey(pupilId)}`] : []),
  ];
  const index = new Map<string, Client[]>();
  for (const client of clients.filter(({ sample }) => !sample))
    for (const key of [...keysOf(client), client.imported?.knownAs ?? '']) addTo(index, key, client);
  let open = pupils.flatMap((pupil) =>
    [...new Set(keysOf(pupil).flatMap((key) => index.get(key) ?? []))].map((client) => ({ pupil, client })),
  );

  const matches = new Map<Pupil, Client | 'unsure'>();
  const taken = new Set<Client>();
  const fits = (way: Test[], { pupil, client }: (typeof open)[number]): boolean =>
    way.every((test) => test(pupil, client));
  for (const way of WAYS) {
    const pairs = open.filter((pair) => fits(way, pair));
    const counts = new Map<Pupil | Client, number>();
    for (const one of pairs.flatMap(({ pupil, client }) => [pupil, client]))
      counts.set(one, (counts.get(one) ?? 0) + 1);
    for (const { pupil, client } of pairs) {
      if (counts.get(pupil) !== 1 || counts.get(client) !== 1) continue;
      matches.set(pupil, client);
      taken.add(client);
    }
    open = open.filter(({ pupil, client }) => !matches.has(pupil) && !taken.has(client));
  }
  for (const pair of open) if (WAYS.some((way) => fits(way, pair))) matches.set(pair.pupil, 'unsure');
  // Where ids have been given out afresh, one client's records must not end up under another's name.
  for (const [pupil, client] of matches)
    if (client !== 'unsure' && !sameName(pupil, client) && index.has(digest(looseName(pupil.name))))
      matches.set(pupil, 'unsure');
  return matches;
}
