import type { ErrorKind } from '../../../../storage/item';
import type { Kind } from './deal';

/** What someone who forgot nothing would know of the rule, from the answers alone. */
export interface Knowledge {
  /** The kinds that it may still be. */
  readonly open: readonly Kind[];
  /** The rule before this one. */
  readonly former?: Kind;
}

/** Nobody could have known better, so the pick counts neither for nor against. */
export const isGuess = ({ open }: Knowledge, picked: Kind): boolean => open.length > 1 && open.includes(picked);

/** The former rule is fair to try until it has been refused once, even after a lucky pick by the new one. */
export function learn(known: Knowledge, picked: Kind, right: boolean): Knowledge {
  const stays = (kind: Kind): boolean => (right ? kind === picked || kind === known.former : kind !== picked);
  return { ...known, open: known.open.filter(stays) };
}

export const errorOf = ({ former }: Knowledge, picked: Kind): ErrorKind => (picked === former ? 'old-rule' : 'other');
