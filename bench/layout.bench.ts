import { playOut } from '../src/game/bots/bot';
import { easy } from '../src/game/bots/easy';
import { steady } from '../src/game/bots/steady';
import { layOut, openLayout, type Layout } from '../src/game/layout/layout';
import type { Piece } from '../src/game/layout/piece';
import { layingsOf } from '../src/game/layout/tables';
import { presetRules } from '../src/game/rules/houseRules';
import { shuffleAndDeal, startRound, type Round } from '../src/game/rules/round';
import { halfExtent, separation } from '../src/tiles/overlap';
import { seededRandom } from '../src/tiles/random';
import { percentile, type Figure } from './figure';

const ROUNDS = Number(process.env.LAYOUT_ROUNDS ?? 10_000);
const SCREEN = { width: 1180, height: 560 };

/** In turn: both double-nine presets, two to six players, and both simple bots. */
function playedRound(number: number): Round {
  const players = 2 + (number % 5);
  const rules = presetRules(number % 2 === 0 ? 'tin' : 'classic', players);
  const random = seededRandom(number);
  const bots = Array.from({ length: players }, () => (number % 4 < 2 ? easy : steady));
  return playOut(startRound(rules, Math.floor(number / 20), shuffleAndDeal(rules, players, random)), bots, random);
}

const laidOf = (layout: Layout): Piece[] => layout.pieces.filter((piece) => piece.tile);

function fittedSide(tiles: readonly Piece[]): number {
  const span = (axis: 'x' | 'y'): number =>
    Math.max(...tiles.map((tile) => tile[axis] + halfExtent(tile.angle)[axis])) -
    Math.min(...tiles.map((tile) => tile[axis] - halfExtent(tile.angle)[axis]));
  return Math.min(SCREEN.width / span('x'), SCREEN.height / span('y'));
}

function moved(piece: Piece, was: Piece | undefined): boolean {
  return !was?.tile || Math.hypot(piece.x - was.x, piece.y - was.y, piece.angle - was.angle) > 1e-6;
}

export default function measure(): Figure[] {
  const times: number[] = [];
  const sides: number[] = [];
  let overlaps = 0;
  let shifts = 0;

  for (let number = 0; number < ROUNDS; number++) {
    const round = playedRound(number);
    let layout = openLayout(round.opening, round.rules.arms);
    for (const play of layingsOf(round.table)) {
      const before = layout.pieces;
      const start = performance.now();
      layout = layOut(layout, play);
      times.push(performance.now() - start);

      const tiles = laidOf(layout);
      const changed = layout.pieces.filter((piece, index) => piece.tile && moved(piece, before[index]));
      if (changed.length > 1) shifts++;
      if (changed.some((a) => tiles.some((b) => a !== b && separation(a, b)))) overlaps++;
    }
    sides.push(fittedSide(laidOf(layout)));
  }

  return [
    { name: 'moves that leave an overlap', value: overlaps, atMost: 0, note: `of ${times.length} in ${ROUNDS} rounds` },
    { name: 'moves that shift a laid tile', value: (100 * shifts) / times.length, unit: '%', atMost: 0.5 },
    { name: 'tile on a finished table at 1180 × 560, median', value: percentile(sides, 0.5), unit: 'px', atLeast: 30 },
    { name: 'layout of a move, p99', value: percentile(times, 0.99), unit: 'ms', atMost: 2 },
    { name: 'layout of a move, slowest', value: percentile(times, 1), unit: 'ms' },
  ];
}
