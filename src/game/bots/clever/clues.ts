import { EMPTY_TABLE, footPlaces, isFoot, lay, openPlaces, type Place } from '../../rules/table';
import type { SeatView } from '../../rules/view';
import { numbersOf } from './tileBits';

const needed = (places: readonly Place[]): number => places.reduce((bits, { number }) => bits | (1 << number), 0);

/**
 * For each tile in each hand, oldest first, the numbers (one bit each) that the moves so far rule out: a tile that
 * was held when its seat could not play has none of the numbers then open.
 */
export function ruledOut({ rules, counts, moves }: SeatView): number[][] {
  const hands = counts.map(() => new Array<number>(rules.hand).fill(0));
  let table = EMPTY_TABLE;

  moves.forEach((move, at) => {
    const hand = hands[move.by] as number[];
    const drew = moves[at - 1]?.kind === 'draw';
    const lacks = (places: readonly Place[]): void => {
      const numbers = needed(places);
      hand.forEach((old, slot) => (hand[slot] = old | numbers));
    };

    if (move.kind === 'play') {
      // The oldest tile that it could have been is the one that leaves the fewest claims on the others.
      const slot = drew ? -1 : hand.findIndex((numbers) => !(numbers & numbersOf(move.tile)));
      if (move.place) hand.splice(slot, 1);
      if (move.place && !isFoot(move.place)) lacks(footPlaces(table, rules));
      table = lay(table, move.tile, move.place, rules.arms);
    } else if (move.kind !== 'skip') {
      // Under `may`, a drawn tile that fits is now and then kept. Guessing that it did not fit is still the best bet.
      lacks(openPlaces(table, rules, []));
      if (move.kind === 'draw') hand.push(0);
    }
  });
  // The opening double may or may not have come from a hand. Either way, that is one of the oldest tiles.
  return hands.map((hand, seat) => hand.slice(hand.length - (counts[seat] as number)));
}
