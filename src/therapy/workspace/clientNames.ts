import type { Client } from '../../storage/records/client';

type Named = Pick<Client, 'id' | 'name'>;

/** Letter case, spacing, unseen characters and the way that an accent was typed do not tell two names apart. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toUpperCase()
    .toLowerCase();

/** Why a client cannot have this name. Archived clients count, since they are in exports too. */
export function nameProblem(name: string, all: readonly Named[], id?: string): 'needsName' | 'nameTaken' | undefined {
  const key = nameKey(name);
  if (key === '') return 'needsName';
  return all.some((other) => other.id !== id && nameKey(other.name) === key) ? 'nameTaken' : undefined;
}

/** Each name that several clients have. A restore can bring that about, since it never leaves a client out. */
export function sharedNames(all: readonly Named[]): string[] {
  const first = new Map<string, string>();
  const shared = new Set<string>();
  for (const { name } of all) {
    const known = first.get(nameKey(name));
    if (known === undefined) first.set(nameKey(name), name);
    else shared.add(known);
  }
  return [...shared];
}
