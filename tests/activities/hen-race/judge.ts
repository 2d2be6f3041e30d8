import type { ChooseTurn } from '../../../src/activities/contract';
import type { RaceState } from '../../../src/activities/hen-race/race';

/** Works from the tile that is shown and the square that the hen stands on. */
export default function judge({ racers, mover }: RaceState, { choices, shown }: ChooseTurn): readonly string[] {
  if (choices.includes('flip')) return choices;
  const { at, moves } = racers[mover];
  const pips = shown[0].split('-').reduce((sum, half) => sum + Number(half), 0);
  if (choices.includes('hop')) return [at - moves[0].from < pips ? 'hop' : 'done'];
  return [`square-${at + pips}`];
}
