import { nameKey } from '../../workspace/clientNames';
import { oneLine } from './words';

/** For one client, whether they are typed or imported. */
export const MOST_TAGS = 20;

/** Each tag once, as it was first written. */
function distinct(tags: readonly string[]): string[] {
  const seen = new Set(['']);
  return tags.filter((tag) => !seen.has(nameKey(tag)) && seen.add(nameKey(tag)));
}

export const readTags = (text: string): string[] => distinct(text.split(/[,;|\n]/).map(oneLine));

/** Those of the given tags that a client does not have yet. */
export function newTags(had: readonly string[], given: readonly string[]): string[] {
  const known = new Set(had.map(nameKey));
  return distinct(given).filter((tag) => !known.has(nameKey(tag)));
}
