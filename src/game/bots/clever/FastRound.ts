/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index here is a rank, a number or a seat */
import { isFoot, TOES } from '../../rules/table';
import type { SeatView } from '../../rules/view';
import { lowestBit, tileBits, WORDS, type TileBits } from './tileBits';

export const NO_TILE = -1;

// The whole position is one array, so that going back to it is one copy.
const NUMBERS = 13;
const END_BITS = 0;
const FOOT_BITS = 1;
const TURN = 2;
const SKIPPING = 3;
const DRAWS = 4;
const IDLE = 5;
const ENDS = 6;
const FEET = ENDS + NUMBERS;
const UNPLAYED = FEET + NUMBERS;
const HANDS = UNPLAYED + NUMBERS;

/**
 * The rules after the opening, on bits and without allocation, for playouts. Places that need the same number are
 * alike, so a play is a tile's rank and a number. Everyone makes the last-tile call.
 */
export class FastRound {
  readonly bits: TileBits;
  /** The number that the last tile was played on. */
  playedOn = 0;
  private readonly seats: number;
  private readonly strict: boolean;
  private readonly friendly: boolean;
  private readonly seen: Int32Array;
  private readonly dealt: Int32Array;
  private readonly now: Int32Array;
  private readonly yard: Int32Array;

  constructor({ rules, seat, hand, counts, yardCount, table, skipping }: SeatView) {
    this.bits = tileBits(rules);
    this.seats = counts.length;
    this.strict = rules.foot === 'strict';
    this.friendly = rules.foot === 'friendly';
    this.yard = new Int32Array(yardCount);
    const seen = (this.seen = new Int32Array(HANDS + WORDS * this.seats));
    this.dealt = seen.slice();
    this.now = seen.slice();

    seen[TURN] = seat;
    for (const other of skipping) seen[SKIPPING]! |= 1 << other;
    for (const tile of hand) give(seen, seat, this.bits.rankOf.get(tile.id)!);
    seen.fill(rules.set + 1, UNPLAYED, HANDS);
    for (const { tile } of table.laid) for (const number of new Set([tile.low, tile.high])) seen[UNPLAYED + number]!--;
    for (const place of table.places) {
      seen[(isFoot(place) ? FEET : ENDS) + place.number]!++;
      const counts = !isFoot(place) || this.strict || seen[UNPLAYED + place.number]! > 0;
      if (counts) seen[isFoot(place) ? FOOT_BITS : END_BITS]! |= 1 << place.number;
    }
  }

  /** Gives each of the first unseen tiles to its holder. The rest are the yard. */
  deal(unseen: Int32Array, holders: Int32Array): void {
    this.dealt.set(this.seen);
    for (let at = 0; at < holders.length; at++) give(this.dealt, holders[at]!, unseen[at]!);
    for (let at = 0; at < this.yard.length; at++) this.yard[at] = unseen[holders.length + at]!;
  }

  /** Goes back to the position as it was dealt. */
  restart(): void {
    this.now.set(this.dealt);
  }

  /** Plays for the seat whose turn it is, and ends the turn. */
  play(rank: number, number: number): void {
    const { now } = this;
    const low = this.bits.low[rank]!;
    const high = this.bits.high[rank]!;
    const hand = HANDS + WORDS * now[TURN]!;
    now[hand + (rank >> 5)]! &= ~(1 << rank);
    this.playedOn = number;

    if (now[FEET + number]! > 0) {
      if (--now[FEET + number]! === 0) now[FOOT_BITS]! &= ~(1 << number);
    } else if (--now[ENDS + number]! === 0) now[END_BITS]! &= ~(1 << number);

    const far = low + high - number;
    if (low === high) {
      now[FEET + far] = TOES;
      now[FOOT_BITS]! |= 1 << far;
    } else {
      now[ENDS + far]!++;
      now[END_BITS]! |= 1 << far;
      if (--now[UNPLAYED + far]! === 0 && !this.strict) now[FOOT_BITS]! &= ~(1 << far);
    }
    if (--now[UNPLAYED + number]! === 0 && !this.strict) now[FOOT_BITS]! &= ~(1 << number);

    now[IDLE] = (now[hand]! | now[hand + 1]! | now[hand + 2]!) === 0 ? this.seats : 0;
    this.pass();
  }

  pass(): void {
    const next = this.now[TURN]! + 1;
    this.now[TURN] = next === this.seats ? 0 : next;
  }

  /** A hand is empty, or every seat in a row has passed with nothing to draw. */
  get over(): boolean {
    return this.now[IDLE]! >= this.seats;
  }

  /** Takes a whole turn as `steady` would, and gives the tile played. `coin` chooses between a tile's two ends. */
  takeTurn(coin: number): number {
    const { now } = this;
    const seat = now[TURN]!;
    if (now[SKIPPING]! & (1 << seat)) {
      now[SKIPPING]! &= ~(1 << seat);
      now[IDLE] = 0;
      this.pass();
      return NO_TILE;
    }
    let rank = this.playDearest(seat, coin);
    if (rank !== NO_TILE) return rank;
    if (now[DRAWS]! < this.yard.length) {
      give(now, seat, this.yard[now[DRAWS]!++]!);
      rank = this.playDearest(seat, coin);
    } else now[IDLE]!++;
    if (rank === NO_TILE) this.pass();
    return rank;
  }

  score(seat: number): number {
    let sum = 0;
    for (let word = 0; word < WORDS; word++) {
      for (let held = this.now[HANDS + WORDS * seat + word]!; held !== 0; held &= held - 1) {
        sum += this.bits.score[32 * word + lowestBit(held)]!;
      }
    }
    return sum;
  }

  private playDearest(seat: number, coin: number): number {
    const feet = this.now[FOOT_BITS]!;
    let open = feet === 0 ? this.now[END_BITS]! : feet;
    let rank = this.dearest(seat, open);
    if (rank === NO_TILE && this.friendly && feet !== 0) rank = this.dearest(seat, (open = this.now[END_BITS]!));
    if (rank === NO_TILE) return rank;
    const low = this.bits.low[rank]!;
    const high = this.bits.high[rank]!;
    this.play(rank, open & (1 << low) && (coin || !(open & (1 << high))) ? low : high);
    return rank;
  }

  private dearest(seat: number, numbers: number): number {
    for (let word = 0; word < WORDS; word++) {
      const fitting = this.now[HANDS + WORDS * seat + word]! & this.bits.having[WORDS * numbers + word]!;
      if (fitting !== 0) return 32 * word + lowestBit(fitting);
    }
    return NO_TILE;
  }
}

function give(position: Int32Array, seat: number, rank: number): void {
  position[HANDS + WORDS * seat + (rank >> 5)]! |= 1 << rank;
}
