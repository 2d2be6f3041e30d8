import type { Random } from '../../tiles/random';
import { play, type Move, type Round } from '../rules/round';
import { viewOf, type SeatView } from '../rules/view';

export const BOT_NAMES = ['easy', 'steady', 'clever'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export type Bot = (view: SeatView, random: Random) => Move;

export function isBotName(name: string | undefined): name is BotName {
  return BOT_NAMES.some((bot) => bot === name);
}

/** Plays a round to its end, with one bot a seat. */
export function playOut(start: Round, bots: readonly Bot[], random: Random): Round {
  let round = start;
  while (!round.ending) round = play(round, (bots[round.turn] as Bot)(viewOf(round), random));
  return round;
}
