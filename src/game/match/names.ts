import { shortName } from '../../words/alikeNames';
import type { Game, Player } from '../rules/game';

export const LONGEST_NAME = 40;
const LONGEST_IN_SENTENCE = 14;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

export const namesOf = ({ players }: Pick<Game, 'players'>): string[] => players.map(({ name }) => name);

/** The seats with a number after each repeated name, as in "Sam" and "Sam 2". A hen gives way to a person. */
export function toldApart<Seat extends Player>(seats: readonly Seat[]): Seat[] {
  const spelling = ({ name }: Player): string => name.toLowerCase();
  const peopleFirst = [...seats.filter(({ bot }) => !bot), ...seats];
  const taken = new Set(seats.map(spelling));
  return seats.map((seat) => {
    const name = spelling(seat);
    // A session's game is kept without names.
    if (!name || peopleFirst.find((other) => spelling(other) === name) === seat) return seat;
    let number = 2;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return { ...seat, name: `${seat.name} ${number}` };
  });
}

/** Whether a seat has this name, with or without the number that tells it apart. */
export const goesBy = (shown: string, name: string): boolean =>
  [shown, shown.replace(/ \d+$/, '')].some((form) => form.toLowerCase() === name.toLowerCase());

/** A seat's name for use inside a sentence, which the name must neither crowd out nor turn around. */
export function nameAmong(names: readonly string[], seat: number): string {
  const name = shortName(names[seat] ?? '', names, LONGEST_IN_SENTENCE);
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export const nameOf = (game: Pick<Game, 'players'>, seat: number): string => nameAmong(namesOf(game), seat);
