import type { Random } from '../../../tiles/random';
import { pipTotal, tileSet, type Tile } from '../../../tiles/tile';
import { phrase, type Phrase } from '../../../words/phrase';
import { dealFace, pipKeys, pipsOn, type Card, type Face } from '../../errands/faces';
import { countAloud, numberSaid, sayOfAll, word, type Beat } from '../../errands/lesson';
import type { Answer } from '../../errands/quiz/quiz';

export const [MOST_ON_A_HALF, MOST_ON_A_TILE] = [9, 18];
export const TILES = tileSet(MOST_ON_A_HALF);

/** The tiles with this total that have pips on both halves. */
export const splitsOf = (total: number): Tile[] => TILES.filter((tile) => tile.low > 0 && pipTotal(tile) === total);

/** The least total that a level asks about, so that it is mostly about what it adds. */
export const lowestOf = (range: number): number => Math.ceil(range * 0.6);

/** Draws the halves of one board. */
export type Look = (count: number) => Face;

/** Small numbers are mostly scattered, so that a total is not just known by sight. Big ones are real tiles. */
export function dealLook(range: number, random: Random, thing?: Face['thing']): Look {
  const usual = range > 5 || random.float() < 0.3;
  const things = thing && random.float() < 0.4 && { thing };
  return (count) => ({
    ...(usual ? dealFace(count, 'usual', random, count) : dealFace(count, 'scattered', random)),
    ...things,
  });
}

export function cardOf({ id, low, high }: Tile, draw: Look, random: Random): Card {
  return { id, faces: random.float() < 0.5 ? [draw(low), draw(high)] : [draw(high), draw(low)] };
}

export const tileAnswer = (card: Card): Answer => ({ id: card.id, number: pipsOn(card), card });

/** "Four and three make seven", without its full stop. */
export function sumOf(card: Card): Phrase {
  const [first = 0, second = 0] = card.faces.map(({ pips }) => pips.length);
  return phrase('partsAndTotals.say.sum', { first: word(first), second: word(second), total: word(first + second) });
}

/** A tile with few pips is counted from one. Otherwise the count goes on from one half, the fuller unless told. */
export function addUp(card: Card, from?: number): Beat[] {
  const halves = [pipKeys(card, 0), pipKeys(card, 1)] as const;
  const start = from ?? Number(halves[1].length > halves[0].length);
  const [known, rest] = start === 0 ? halves : [halves[1], halves[0]];
  const counted = countAloud([...known, ...rest]);
  return [
    ...(pipsOn(card) <= 5 ? counted : [sayOfAll(numberSaid(known.length), known), ...counted.slice(known.length)]),
    sayOfAll(phrase('partsAndTotals.say.so', { sum: sumOf(card) }), pipKeys(card)),
  ];
}
