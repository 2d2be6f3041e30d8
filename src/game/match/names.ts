import type { Game } from '../rules/game';

const LONGEST = 14;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** A seat's name for use inside a sentence, which the name must neither crowd out nor turn around. */
export function nameOf({ players }: Pick<Game, 'players'>, seat: number): string {
  const letters = [...(players[seat]?.name ?? '')];
  const name = letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join('')}…` : letters.join('');
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
