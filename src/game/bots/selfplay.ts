import { seededRandom } from '../../tiles/random';
import { dealNextRound, isFinished, lastRound, withLastRound, type Game } from '../rules/game';
import { playOut, type Bot } from './bot';

/** Plays a game to its end, with one bot a seat. The deals depend on the seed alone, whoever plays them. */
export function playGame(start: Pick<Game, 'rules' | 'players'>, bots: readonly Bot[], seed: number): Game {
  let game: Game = { ...start, rounds: [] };
  while (!isFinished(game)) {
    game = dealNextRound(game, seed);
    game = withLastRound(game, playOut(lastRound(game), bots, seededRandom(seed, game.rounds.length, 1)));
  }
  return game;
}
