import { playOut, type Bot } from '../src/game/bots/bot';
import { clever } from '../src/game/bots/clever/clever';
import { steady } from '../src/game/bots/steady';
import { dealNextRound, isFinished, outcome, withLastRound, type Game } from '../src/game/rules/game';
import { presetRules } from '../src/game/rules/houseRules';
import type { Round } from '../src/game/rules/round';
import { movesFor } from '../src/game/rules/view';
import { seededRandom } from '../src/tiles/random';
import { percentile, type Figure } from './figure';

const GAMES = Number(process.env.CLEVER_GAMES ?? 300);

/** Wilson's 95% interval, which stays honest near 100%. */
function interval(wins: number, games: number): string {
  const z = 1.96;
  const reach = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  const bound = (sign: number): string => ((100 * (wins + (z * z) / 2 + sign * reach)) / (games + z * z)).toFixed(1);
  return `95% interval ${bound(-1)} to ${bound(1)}`;
}

function winnersOf(bots: readonly Bot[], seed: number): number[] {
  const random = seededRandom(seed);
  let game: Game = { rules: presetRules('tin', bots.length), players: bots.map(() => ({ name: '' })), rounds: [] };
  while (!isFinished(game)) {
    game = dealNextRound(game, seed);
    game = withLastRound(game, playOut(game.rounds.at(-1) as Round, bots, random));
  }
  return outcome(game)?.winners ?? [];
}

/** A shared win does not count. */
function matchUp(name: string, bot: Bot, seats: number, atLeast: number): Figure {
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    const seat = game % seats;
    const bots = Array.from({ length: seats }, (_, at) => (at === seat ? bot : steady));
    if (winnersOf(bots, game + 1).join() === String(seat)) wins++;
  }
  const note = `${wins} of ${GAMES} ten-round tin games, ${interval(wins, GAMES)}`;
  return { name, value: (100 * wins) / GAMES, unit: '%', atLeast, note };
}

export default function measure(): Figure[] {
  const times: number[] = [];
  const timed: Bot = (view, random) => {
    const start = performance.now();
    const move = clever(view, random);
    if (movesFor(view).length > 1) times.push(performance.now() - start);
    return move;
  };
  return [
    matchUp('wins against one steady', timed, 2, 97),
    matchUp('wins against three steady', timed, 4, 80),
    { name: 'thinking, where there is a choice, p95', value: percentile(times, 0.95), unit: 'ms', atMost: 300 },
  ];
}
