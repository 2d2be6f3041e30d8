import { playOut } from '../src/game/bots/bot';
import { easy } from '../src/game/bots/easy';
import { playGame } from '../src/game/bots/selfplay';
import { steady } from '../src/game/bots/steady';
import { outcome } from '../src/game/rules/game';
import { presetRules } from '../src/game/rules/houseRules';
import { shuffleAndDeal, startRound } from '../src/game/rules/round';
import { seededRandom } from '../src/tiles/random';
import type { Figure } from './figure';

const ROUNDS = 10_000;
const GAMES = 500;

/** Whole rounds, from the shuffle to the last move. */
function roundsASecond(rounds: number): number {
  const rules = presetRules('tin', 4);
  const random = seededRandom(1);
  const start = performance.now();
  for (let round = 0; round < rounds; round++) {
    playOut(startRound(rules, 0, shuffleAndDeal(rules, 4, random)), [easy, easy, easy, easy], random);
  }
  return (1000 * rounds) / (performance.now() - start);
}

function steadyWins(): number {
  const table = { rules: presetRules('tin', 2), players: [{ name: 'A' }, { name: 'B' }] };
  let wins = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const seat = seed % 2;
    const winners = outcome(playGame(table, seat === 0 ? [steady, easy] : [easy, steady], seed))?.winners;
    if (winners?.length === 1 && winners[0] === seat) wins++;
  }
  return (100 * wins) / GAMES;
}

export default function measure(): Figure[] {
  roundsASecond(ROUNDS / 10);
  return [
    { name: 'four-player tin rounds', value: roundsASecond(ROUNDS), unit: 'a second', atLeast: 5000 },
    { name: 'steady beats easy', value: steadyWins(), unit: '%', note: `of ${GAMES} two-player tin games` },
  ];
}
