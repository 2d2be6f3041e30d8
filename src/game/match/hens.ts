import type { Player } from '../rules/game';

/** The chickens, in the order of their feathers. */
export const HENS = [
  'white',
  'blue',
  'orange',
  'pink',
  'yellow',
  'green',
  'purple',
  'red',
  'gray',
  'brown',
  'sky',
  'black',
] as const;
export type Hen = (typeof HENS)[number];

/** The fox takes a hen's place in the record, so a game played together is still one when it is opened from a file. */
export const FOX = 'fox';

/** The order in which seats get a hen of their own. */
const HANDED_OUT: readonly Hen[] = ['yellow', 'blue', 'orange', 'pink', 'green', 'purple', 'red', 'gray', 'white'];

export function freeHen(taken: readonly (string | undefined)[]): Hen {
  return HANDED_OUT.find((hen) => !taken.includes(hen)) ?? 'white';
}

export function henOf(player: Player, seat: number): Hen | typeof FOX {
  return player.hen === FOX ? FOX : (HENS.find((hen) => hen === player.hen) ?? HANDED_OUT[seat] ?? 'white');
}
