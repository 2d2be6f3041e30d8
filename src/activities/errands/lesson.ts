import type { ItemResponse } from '../../storage/item';
import { phrase, type Phrase, type PhraseValue } from '../../words/phrase';
import type { Turn } from '../contract';
import { span } from '../boards/counts';
import { pipsOn, type Card } from './faces';

/** The pips of two cards leave them two by two, and line up face to face. */
export interface Pairing {
  readonly cards: readonly [Card, Card];
  /** How many pips have left each card. Those that find no partner are left over. */
  readonly out: number;
}

/** One moment of a lesson: what is said, and which pips are lit meanwhile. The last of them is the one being counted. */
export interface Beat {
  readonly say: Phrase;
  readonly lit: readonly string[];
  /** Drawn by `PairingOff`. */
  readonly pairing?: Pairing;
}

/** A second lesson may help. A third would only keep the child from the answer, which is shown by then. */
export const MOST_LESSONS = 2;

/** A number as a word, with no picture that would give it away. */
export const word = (number: number): PhraseValue => ({ number, bare: true });

export const numberSaid = (number: number): Phrase => phrase('errands.say.count', { number: word(number) });

/** Lights the pips one by one and counts them aloud, going on from `after`. */
export function countAloud(keys: readonly string[], after = 0): Beat[] {
  return keys.map((_, at) => ({ say: numberSaid(after + at + 1), lit: keys.slice(0, at + 1) }));
}

/** Ends a list of lit pips that are meant as a whole, so that their faces are framed and no pip stands out. */
export const TOGETHER = 'together';

export const sayOfAll = (say: Phrase, keys: readonly string[]): Beat => ({ say, lit: [...keys, TOGETHER] });

/** Counts the pips aloud, and then says how many that is. */
export function countAll(keys: readonly string[]): Beat[] {
  return [...countAloud(keys), sayOfAll(phrase('errands.say.inAll', { number: word(keys.length) }), keys)];
}

/** Joins the pips of two cards two by two, and shows what is left over. The `moral` is said over that last picture. */
export function pairOff(first: Card, second: Card, moral?: Phrase): Beat[] {
  const [fewer, more] = [Math.min(pipsOn(first), pipsOn(second)), Math.max(pipsOn(first), pipsOn(second))];
  const beat = (say: Phrase, out: number): Beat => ({ say, lit: [], pairing: { cards: [first, second], out } });
  const count = more - fewer;
  return [
    beat(phrase('errands.say.pairUp'), 0),
    ...span(1, fewer).map((out) => beat(numberSaid(out), out)),
    beat(
      count > 0 ? phrase('errands.say.leftOver', { count, number: word(count) }) : phrase('errands.say.noneLeft'),
      more,
    ),
    ...(moral ? [beat(moral, more)] : []),
  ];
}

/** A lesson is a list of beats in a board's state. Its first is the turn, and `elapse` drops it. */
export const beatTurn = ({ say }: Beat): Turn => ({ kind: 'wait', prompt: say, brief: true });

/** The record of a wrong number, which tells a grown-up what is mixed up with what. */
export function wrongNumber(wanted: number, picked: number): Omit<ItemResponse, 'choice' | 'ms'> {
  return {
    right: false,
    error: Math.abs(wanted - picked) === 1 ? 'off-by-one' : 'other',
    confused: { wanted, picked },
  };
}
