import type { Client } from '../../storage/records/client';

type Placed = Pick<Client, 'school' | 'tags'>;

/** One school or one tag. */
export interface Filter {
  kind: 'school' | 'tag';
  /** As it was first written. */
  name: string;
  key: string;
}

/** Letter case and spacing do not make another school or tag. */
const keyOf = (name: string): string => name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

export const isSameName = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

const namesOf = ({ school, tags = [] }: Placed, kind: Filter['kind']): string[] =>
  (kind === 'tag' ? tags : [school ?? '']).filter((name) => name.trim() !== '');

export function passes(client: Placed, { kind, key }: Filter): boolean {
  return namesOf(client, kind).some((name) => keyOf(name) === key);
}

/** The schools, or the tags, that these clients have, in the order of their names. */
export function inUse(all: readonly Placed[], kind: Filter['kind'], language: string): Filter[] {
  const found = new Map<string, Filter>();
  for (const name of all.flatMap((client) => namesOf(client, kind))) {
    const key = keyOf(name);
    if (!found.has(key)) found.set(key, { kind, key, name: name.trim() });
  }
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...found.values()].sort((a, b) => compare(a.name, b.name));
}

/** Schools, then tags. One that every client has is no choice, unless it is `chosen` already. */
export function filtersFor(all: readonly Placed[], language: string, chosen?: Filter): Filter[] {
  return [...inUse(all, 'school', language), ...inUse(all, 'tag', language)].filter(
    (filter) =>
      (filter.kind === chosen?.kind && filter.key === chosen.key) || !all.every((client) => passes(client, filter)),
  );
}
