import type { Due } from '../../../storage/records/service';
import { MOST_DUE } from '../../minutes/dues';
import { dueFrom, type MinutesProblem, type Period, type RowDue, type Service } from './minutes';
import { plain } from './words';

const KINDS = {
  individual: /\b(individual(es)?|indiv?|ind|1:1)\b/,
  group: /\b(groups?|grp|grupos?|grupal(es)?)\b/,
  remote: /\b(remote|virtual|tele(therapy|health|practice)|distancia)\b/,
  pushIn: /\bpush.?in\b/,
  pullOut: /\bpull.?out\b/,
};

/** A kind of service. The minutes of different kinds add up. */
export type Share = keyof typeof KINDS;

/** The kind that a heading or a cell names, if it names just one. */
export function shareIn(text: string): Share | undefined {
  const words = plain(text.slice(0, 200).replace(/_|(?<small>\p{Ll})(?=\p{Lu})/gu, '$<small> '));
  const named = (Object.keys(KINDS) as Share[]).filter((share) => KINDS[share].test(words));
  return named.length === 1 ? named[0] : undefined;
}

/** Whether the text is the name of a kind and nothing more. */
export const isShareName = (text: string): boolean =>
  text.length < 20 && Object.values(KINDS).some((kind) => text && /^[ .]*$/.test(plain(text).replace(kind, '')));

/** A month has no fixed number of weeks, so weekly and monthly minutes have no sum. */
export function addDues(dues: readonly Due[]): Due | MinutesProblem {
  const owed = dues.filter(({ minutes }) => minutes > 0);
  const { per = 'week' } = owed[0] ?? dues[0] ?? {};
  if (owed.some((due) => due.per !== per)) return 'twoPeriods';
  const minutes = owed.reduce((sum, due) => sum + due.minutes, 0);
  const visits = owed.reduce((sum, due) => sum + (due.visits ?? NaN), 0);
  return minutes > MOST_DUE ? 'minutes' : { minutes, per, ...(visits ? { visits } : {}) };
}

/** What a row's cells come to, where its columns may be of several kinds of service. */
export function dueOfShares(
  cells: readonly { share?: Share; service: Service }[],
  weekdays: number,
  assumed: Period,
): RowDue | MinutesProblem {
  const of = (share: Share | undefined): Service[] => cells.flatMap((one) => (one.share === share ? one.service : []));
  // A count of visits that names no kind is for them all.
  const common = of(undefined).some((service) => 'minutes' in service || 'length' in service) ? [] : of(undefined);
  const shares = [...new Set(cells.map(({ share }) => share))].filter((share) => share ?? common.length === 0);
  if (shares.length < 2)
    return dueFrom(
      cells.map(({ service }) => service),
      weekdays,
      assumed,
    );

  const parts = shares.map((share) => dueFrom(of(share), 0, assumed));
  const sound = parts.filter((part) => typeof part !== 'string');
  const sum = parts.find((part) => typeof part === 'string') ?? addDues(sound.map(({ due }) => due));
  if (typeof sum === 'string') return sum;
  const { per, ...amounts } = sum;
  const isAssumed = sound.some((part) => part.isAssumed && part.due.minutes > 0);
  return dueFrom([isAssumed ? amounts : { ...amounts, per }, ...common], 0, assumed);
}
