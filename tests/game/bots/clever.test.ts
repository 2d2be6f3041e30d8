import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playOut } from '../../../src/game/bots/bot';
import { clever, cleverFromSeed } from '../../../src/game/bots/clever/clever';
import { ruledOut } from '../../../src/game/bots/clever/clues';
import { FastRound, NO_TILE } from '../../../src/game/bots/clever/FastRound';
import { guessesFor } from '../../../src/game/bots/clever/guesses';
import { numbersOf, tileBits } from '../../../src/game/bots/clever/tileBits';
import { steady } from '../../../src/game/bots/steady';
import { roundScores } from '../../../src/game/rules/game';
import { presetRules } from '../../../src/game/rules/houseRules';
import { moveRefusal } from '../../../src/game/rules/refusal';
import { play, shuffleAndDeal, startRound, type Play, type Round } from '../../../src/game/rules/round';
import { pipScore } from '../../../src/game/rules/score';
import { legalMoves, viewOf } from '../../../src/game/rules/view';
import { seededRandom } from '../../../src/tiles/random';
import { anySetup, randomRound, type AnySetup } from '../support/arbitrary';

/** Some position after the opening and before the end. */
function midRound(table: AnySetup): Round {
  const positions = randomRound(table).slice(1, -1);
  fc.pre(positions.length > 0);
  return seededRandom(table.seed, 1).pick(positions);
}

function dealtAsItIs(round: Round): FastRound {
  const fast = new FastRound(viewOf(round));
  const held = round.hands.flatMap((hand, seat) => (seat === round.turn ? [] : hand.map((tile) => ({ tile, seat }))));
  const unseen = [...held.map(({ tile }) => tile), ...round.yard];
  fast.deal(
    Int32Array.from(unseen, (tile) => fast.bits.rankOf.get(tile.id)!),
    Int32Array.from(held, ({ seat }) => seat),
  );
  fast.restart();
  return fast;
}

const playsOf = (round: Round): Play[] => legalMoves(round).filter((move) => move.kind === 'play');

test('a fast playout is a game that the engine allows, played as steady plays, with the same scores', () => {
  fc.assert(
    fc.property(anySetup, (table) => {
      let round = midRound(table);
      const random = seededRandom(table.seed, 2);
      const fast = dealtAsItIs(round);

      // The search starts with any of the seat's own choices.
      if (playsOf(round).length > 0 || round.drawn) {
        const move = random.pick(legalMoves(round));
        if (move.kind === 'play') fast.play(fast.bits.rankOf.get(move.tile.id)!, move.place!.number);
        else fast.pass();
        round = play(round, move);
      }
      while (!round.ending) {
        expect(fast.over).toBe(false);
        const rank = fast.takeTurn(random.int(0, 1));
        if (legalMoves(round)[0]!.kind === 'draw') round = play(round, legalMoves(round)[0]!);
        const plays = playsOf(round);
        expect(rank === NO_TILE).toBe(plays.length === 0);
        const same = plays.find(({ tile, place }) => tile === fast.bits.tiles[rank] && place!.number === fast.playedOn);
        if (rank !== NO_TILE) {
          expect(pipScore(same!.tile, round.rules)).toBe(
            Math.max(...plays.map(({ tile }) => pipScore(tile, round.rules))),
          );
        }
        round = play(round, same ?? legalMoves(round)[0]!);
      }
      if (round.ending === 'out') expect(fast.over).toBe(true);
      while (!fast.over) expect(fast.takeTurn(0)).toBe(NO_TILE);
      expect(round.hands.map((_, seat) => fast.score(seat))).toEqual(roundScores(round));
    }),
    { numRuns: 400 },
  );
});

test('the clues are true of the real hands wherever a drawn tile must be played', () => {
  let clues = 0;
  fc.assert(
    fc.property(anySetup, (table) => {
      const round = midRound({ ...table, rules: { ...table.rules, drawnTile: 'must' } });
      ruledOut(viewOf(round)).forEach((slots, seat) => {
        const hand = round.hands[seat]!;
        expect(slots).toHaveLength(hand.length);
        // Older tiles have every clue that newer ones have, so it is enough that there are tiles to go round.
        slots.forEach((barred, slot) => {
          expect(hand.filter((tile) => !(numbersOf(tile) & barred)).length).toBeGreaterThan(slot);
          if (barred) clues++;
        });
      });
    }),
    { numRuns: 300 },
  );
  expect(clues).toBeGreaterThan(300);
});

test('a guess holds each unseen tile once, and fills each hand', () => {
  fc.assert(
    fc.property(anySetup, (table) => {
      const round = midRound(table);
      const guesses = guessesFor(viewOf(round), seededRandom(table.seed));
      guesses.next();
      const others = round.hands.map((hand, seat) => (seat === round.turn ? [] : hand));
      const { tiles } = tileBits(round.rules);
      expect([...guesses.unseen].map((rank) => tiles[rank]!.id).sort()).toEqual(
        [...others.flat(), ...round.yard].map(({ id }) => id).sort(),
      );
      expect([...guesses.holders].sort()).toEqual(others.flatMap((hand, seat) => hand.map(() => seat)));
    }),
  );
});

test('its move is legal, and the same when the tiles hidden from it change places', () => {
  fc.assert(
    fc.property(anySetup, (table) => {
      const round = midRound(table);
      const hidden = seededRandom(table.seed).shuffle([
        ...round.hands.filter((_, seat) => seat !== round.turn).flat(),
        ...round.yard,
      ]);
      const hands = round.hands.map((hand, seat) => (seat === round.turn ? hand : hidden.splice(0, hand.length)));
      const move = clever(viewOf(round), seededRandom(1));
      expect(moveRefusal(round, move)).toBeUndefined();
      expect(clever(viewOf({ ...round, hands, yard: hidden }), seededRandom(1))).toEqual(move);
    }),
    { numRuns: 40 },
  );
});

test('asked through a JSON copy of its view, it makes the same move', () => {
  for (const round of randomRound({ rules: presetRules('quick', 3), players: 3, seed: 4 }).slice(0, -1)) {
    const view = viewOf(round);
    const move = cleverFromSeed(JSON.parse(JSON.stringify(view)), 5);
    expect(move).toEqual(clever(view, seededRandom(5, view.moves.length)));
    expect(moveRefusal(round, move)).toBeUndefined();
  }
});

test('it is well ahead of steady after eight rounds', () => {
  const rules = presetRules('tin', 2);
  let lead = 0;
  for (let number = 0; number < 8; number++) {
    const random = seededRandom(number);
    const [own, other] = roundScores(
      playOut(startRound(rules, number, shuffleAndDeal(rules, 2, random)), [clever, steady], random),
    );
    lead += other! - own!;
  }
  expect(lead).toBeGreaterThan(80);
});
