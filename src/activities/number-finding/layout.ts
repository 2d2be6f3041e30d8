import { arrange, type Area, type Place } from '../boards/arrange';
import type { Room } from '../contract';
import type { FindingDials } from './levels';

const ANCHOR_ROOM = 20;

/** The strip along the bottom that holds Done, so that no tile lies under it. */
export function barHeight({ minSide, height }: Room): number {
  return Math.max(minSide, Math.min(72, height / 9)) + 14;
}

/** An anchor takes its room from both edges, or the tiles would shift away from the neglected side. */
export function searchArea(dials: FindingDials, room: Room): Room & Area {
  const left = dials.anchor === 'none' ? 0 : ANCHOR_ROOM;
  return { ...room, left, width: room.width - 2 * left, height: room.height - barHeight(room) };
}

let last: { dials: FindingDials; room: Room; seed: number; places: readonly Place[] } | undefined;

/** Every pick asks where its tile lies, so the last board's places are kept. */
export function placesOf(dials: FindingDials, room: Room, seed: number): readonly Place[] {
  if (last?.dials !== dials || last.room !== room || last.seed !== seed)
    last = { dials, room, seed, places: arrange(dials.tiles, dials, searchArea(dials, room), seed) };
  return last.places;
}
