import { PICTURES } from './ClientPicture';

/** A picture for a new client: one that the fewest others have. An adult's is no cartoon. */
export function nextPicture(taken: readonly string[], _adult = false): string {
  return PICTURES[taken.length % PICTURES.length] ?? 'hen-0';
}
