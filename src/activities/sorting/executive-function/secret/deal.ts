import type { Random } from '../../../../tiles/random';
import { span } from '../../../boards/counts';
import { reversed, type Facing } from '../../../boards/facing';
import type { ExecutiveDials } from '../levels';

export const KINDS = ['double', 'blank', 'one', 'five'] as const;
export type Kind = (typeof KINDS)[number];

/** The number that makes a tile one of a kind. No tile of another kind has it. */
export const MARKS = { blank: 0, one: 1, five: 5 } as const;

export interface Offer {
  readonly kind: Kind;
  readonly halves: Facing;
}

/** The time for which one rule holds. */
export interface Spell {
  readonly rule: Kind;
  /** The right picks in a row after which it changes. It varies, so that the change cannot be counted down to. */
  readonly stay: number;
}

const STAY = { least: 3, most: 5 };
export const PROBE_STAY = 2;

export const kindsOf = ({ choices }: ExecutiveDials): Kind[] => KINDS.slice(0, choices);

/** One tile of each kind, and none of two, so that every pick tries exactly one rule. */
export function dealOffers(dials: ExecutiveDials, random: Random): Offer[] {
  const marks: readonly number[] = Object.values(MARKS);
  const plain = span(0, dials.range).filter((number) => !marks.includes(number));
  return random.shuffle(kindsOf(dials)).map((kind) => {
    const other = random.pick(plain);
    const halves: Facing = [kind === 'double' ? other : MARKS[kind], other];
    return { kind, halves: random.pick([halves, reversed(halves)]) };
  });
}

/** Enough spells for a board of this many trials, each with another rule than the last. */
export function dealSpells(trials: number, dials: ExecutiveDials, random: Random): Spell[] {
  const spells: Spell[] = [];
  while (spells.length <= trials / PROBE_STAY) {
    const rule = random.pick(kindsOf(dials).filter((kind) => kind !== spells.at(-1)?.rule));
    spells.push({ rule, stay: random.int(STAY.least, STAY.most) });
  }
  return spells;
}
