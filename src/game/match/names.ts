import { shortName } from '../../words/alikeNames';
import type { Game } from '../rules/game';

export const LONGEST_NAME = 40;
const LONGEST_IN_SENTENCE = 14;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

export const namesOf = ({ players }: Pick<Game, 'players'>): string[] => players.map(({ name }) => name);

/** A seat's name for use inside a sentence, which the name must neither crowd out nor turn around. */
export function nameAmong(names: readonly string[], seat: number): string {
  const name = shortName(names[seat] ?? '', names, LONGEST_IN_SENTENCE);
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export const nameOf = (game: Pick<Game, 'players'>, seat: number): string => nameAmong(namesOf(game), seat);
