import { phrase, type Phrase } from '../../words/phrase';
import { isFinished, lastRound, type Game } from '../rules/game';
import { isYolked } from '../rules/score';
import { FOX, henOf } from './hens';
import { nameOf } from './names';
import { isTogether, sidesOf } from './sides';

/** The seats that won a finished game. */
export function winningSeats(game: Game): number[] {
  return isFinished(game) ? sidesOf(game).flatMap(({ seats, leads }) => (leads ? seats : [])) : [];
}

function seatOut(game: Game): number {
  return lastRound(game).hands.findIndex((hand) => hand.length === 0);
}

export function roundHeadline(game: Game): Phrase {
  const out = seatOut(game);
  return out >= 0 ? phrase('game.wentOut', { name: nameOf(game, out) }) : phrase('game.say.blocked');
}

export function gameHeadline(game: Game, list: (names: string[]) => string): Phrase {
  const winners = sidesOf(game).filter(({ leads }) => leads);
  if (isTogether(game)) {
    if (winners.length > 1) return phrase('game.say.togetherTie');
    const foxWins = winners[0]?.seats.some((seat) => game.players[seat]?.hen === FOX);
    return phrase(foxWins ? 'game.say.foxWins' : 'game.say.togetherWin');
  }
  const names = list(winningSeats(game).map((seat) => nameOf(game, seat)));
  return winners.length > 1 ? phrase('game.shareWin', { names }) : phrase('game.wins', { name: names });
}

/** What is said at the count. These phrases hold no names, which the recorded voice cannot say. */
export function saidAtCount(game: Game): Phrase[] {
  const { hands, rules, ending } = lastRound(game);
  return [
    phrase(ending === 'out' ? 'game.say.out' : 'game.say.blocked'),
    ...(hands.some((hand) => isYolked(hand, rules)) ? [phrase('game.say.yolked')] : []),
    ...(isFinished(game) ? [phrase('game.say.gameOver')] : []),
  ];
}

/** A word from a computer player: the one who went out if there is one, else each in turn. */
export function henRemark(game: Game): { seat: number; phrase: Phrase } | undefined {
  const bots = game.players.flatMap(({ bot }, seat) => (bot ? [seat] : []));
  const ahead = isFinished(game) ? winningSeats(game) : [seatOut(game)];
  const seat = bots.find((bot) => ahead.includes(bot)) ?? bots[lastRound(game).number % bots.length];
  const player = game.players[seat ?? -1];
  if (seat === undefined || !player || ahead[0] === -1) return undefined;
  return { seat, phrase: phrase(`game.hens.${henOf(player, seat)}.${ahead.includes(seat) ? 'won' : 'lost'}`) };
}
