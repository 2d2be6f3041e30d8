import type { ChooseTurn } from '../../src/activities/contract';

interface Playable {
  turn(): ChooseTurn;
}

/** Presses Ready and lets every look and wait pass, until the question is put. Returns the turns on the way. */
export function untilAsked(board: Playable & ({ act(action): unknown } | { send(event): unknown })): ChooseTurn[] {
  const give = 'act' in board ? board.act : board.send;
  const passed: ChooseTurn[] = [];
  for (let turn = board.turn(); turn.kind !== 'choose' || turn.betweenItems; turn = board.turn()) {
    passed.push(turn);
    give(turn.choices?.includes('ready') ? { kind: 'choose', id: 'ready' } : { kind: 'elapse' });
  }
  return passed;
}
