/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index here is within the unseen tiles */
import type { Random } from '../../../tiles/random';
import type { SeatView } from '../../rules/view';
import { ruledOut } from './clues';
import { numbersOf, tileBits } from './tileBits';

/** Guesses at where the tiles are that a seat cannot see. */
export interface Guesses {
  /** Their ranks: first one for each of `holders`, then the yard. */
  readonly unseen: Int32Array;
  readonly holders: Int32Array;
  /** Shuffles `unseen` into another guess that agrees with the clues, and gives 32 random bits. */
  next(): number;
}

export function guessesFor(view: SeatView, random: Random): Guesses {
  const { tiles } = tileBits(view.rules);
  const seen = new Set([...view.hand, ...view.table.laid.map(({ tile }) => tile)].map(({ id }) => id));
  const unseen = Int32Array.from(tiles.keys()).filter((rank) => !seen.has(tiles[rank]!.id));
  const numbers = Int32Array.from(tiles, numbersOf);
  const choices = (barred: number): number => unseen.filter((rank) => !(numbers[rank]! & barred)).length;
  const slots = ruledOut(view)
    .flatMap((hand, seat) =>
      seat === view.seat ? [] : hand.map((barred) => ({ seat, barred, choices: choices(barred) })),
    )
    .sort((a, b) => a.choices - b.choices);
  const barred = Int32Array.from(slots, (slot) => slot.barred);

  // A guess takes some forty random numbers, so they come from a bare xorshift and not from `random`.
  const state = Int32Array.of(random.int(1, 2 ** 31 - 1));
  function noise(): number {
    let bits = state[0]!;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    return (state[0] = bits ^ (bits << 5));
  }

  const allows = (slot: number, at: number): boolean => !(barred[slot]! & numbers[unseen[at]!]!);

  function swap(a: number, b: number): void {
    const held = unseen[a]!;
    unseen[a] = unseen[b]!;
    unseen[b] = held;
  }

  const pickInto = (at: number): void => swap(at, at + (((noise() >>> 16) * (unseen.length - at)) >>> 16));

  /** No tile that is left suits this slot, so it takes one from an earlier slot that can do with another. */
  function trade(slot: number): void {
    for (let earlier = slot - 1; earlier >= 0; earlier--) {
      if (!allows(slot, earlier)) continue;
      for (let at = slot; at < unseen.length; at++) {
        if (!allows(earlier, at)) continue;
        swap(earlier, at);
        return swap(slot, at);
      }
    }
  }

  function fill(slot: number): void {
    for (let at = slot; at < unseen.length; at++) {
      pickInto(at);
      if (allows(slot, at)) return swap(slot, at);
    }
    trade(slot);
  }

  function next(): number {
    for (let slot = 0; slot < barred.length; slot++) fill(slot);
    for (let at = barred.length; at < unseen.length - 1; at++) pickInto(at);
    return noise();
  }

  return { unseen, holders: Int32Array.from(slots, (slot) => slot.seat), next };
}
