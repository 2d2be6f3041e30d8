import type { Settings } from '../../../settings/schema';
import { TARGET_MIN, TEXT_MIN } from '../../../settings/sizes';
import type { BoxSize } from '../../../ui/useBoxSize';

/** How the play screen shares out its room. */
export interface Arrangement {
  /** `wide` has the controls beside the hand, `side` beside the felt, and the next two below the hand. `table` has neither. */
  readonly layout: 'wide' | 'side' | 'tall' | 'narrow' | 'table';
  /** The buttons stand in one row, and Hint keeps only its picture. */
  readonly compact: boolean;
  /** The yard has room for one short word, and none for its picture. */
  readonly terse: boolean;
  /** How many round buttons the corner holds. The pause menu has them all. */
  readonly cornerButtons: number;
  readonly handHeight: number;
  readonly seatColumns: number;
  readonly roomySeats: boolean;
  /** How much larger than body text the seats are, on a screen that is read from across a room. */
  readonly magnified?: number;
  /** Where the one to move is named, if people share the screen and the seats are too small for names. */
  readonly mover?: 'line' | 'corner' | undefined;
}

/** The width in ems of the yard's button, with its words on one line. */
const YARD_WORDS = 7;

/** `em` is the size of body text. */
export function layoutOf(
  { width, height }: BoxSize,
  { side }: Settings,
  em: number,
): Exclude<Arrangement['layout'], 'table'> {
  if (width <= height) return width < 600 ? 'narrow' : 'tall';
  return width >= 900 && height >= 600 && em === TEXT_MIN.standard && side === 'center' ? 'wide' : 'side';
}

interface Seating {
  readonly seats: number;
  /** Several people take turns at the screen. */
  readonly shared: boolean;
}

export function arrange(
  room: BoxSize,
  settings: Settings,
  em: number,
  tiles: number,
  { seats, shared }: Seating,
): Arrangement {
  const target = TARGET_MIN[settings.size];
  const standard = em === TEXT_MIN.standard;
  const layout = layoutOf(room, settings, em);
  const inRows = (most: number): number => Math.ceil(seats / Math.ceil(seats / Math.max(1, Math.floor(most))));
  const across = inRows(room.width / (2.8 * em));

  switch (layout) {
    case 'wide': {
      const handHeight = Math.min(230, room.height * 0.24);
      return {
        layout,
        compact: false,
        terse: false,
        cornerButtons: 3,
        handHeight,
        seatColumns: seats,
        roomySeats: true,
      };
    }
    case 'side': {
      const compact = room.height < 7 * target + 60 || room.width < 800;
      const handHeight = Math.max(target + 4, room.height * (compact || settings.size === 'huge' ? 0.2 : 0.24));
      const lines = (room.height - handHeight - (compact ? 2.6 : 3.9) * Math.max(target, 64)) / (1.6 * em);
      const mover = !shared || seats <= lines ? undefined : lines >= 2 ? 'line' : 'corner';
      const seatColumns = Math.ceil(seats / Math.max(1, Math.floor(lines) - (mover === 'line' ? 1 : 0)));
      const cornerButtons = mover === 'corner' ? 1 : compact ? 2 : 3;
      return {
        layout,
        compact,
        terse: room.width < 24 * em,
        cornerButtons,
        handHeight,
        seatColumns,
        roomySeats: lines >= 2 * seats,
        mover,
      };
    }
    case 'tall': {
      const handHeight = room.height * (!standard ? 0.22 : tiles > 9 ? 0.2 : 0.165);
      const compact = room.width < 24 * em;
      return {
        layout,
        compact,
        terse: false,
        cornerButtons: standard ? 3 : 2,
        handHeight,
        seatColumns: across,
        roomySeats: true,
      };
    }
    case 'narrow': {
      const rows = tiles > room.width / (target + 4) ? 0.23 : 0.17;
      const handHeight = standard ? room.height * rows : Math.max(1.55 * target, room.height * 0.18);
      const restFits = settings.input === 'dwell' && room.width >= 4 * (target + 8) + 48;
      const cornerButtons = standard || restFits ? 2 : 1;
      const terse = room.width - (cornerButtons + 1) * (target + 8) - 16 < YARD_WORDS * em;
      return {
        layout,
        compact: !standard,
        terse,
        cornerButtons,
        handHeight,
        seatColumns: standard ? across : seats,
        roomySeats: standard,
        mover: shared && room.width / seats < (standard ? 6.5 : 9) * em ? 'line' : undefined,
      };
    }
  }
}

/** The width in ems of a seat that shows its name. */
const NAMED_SEAT = 6.5;
/** The height in ems that a screen needs to give long names a second row of seats. */
const TWO_ROWS = 34;

/** A screen with no seat of its own gives all that it can to the felt. `wanted` is the ems that whole names take. */
export function arrangeTable({ width, height }: BoxSize, em: number, seats: number, wanted: number): Arrangement {
  const magnified = Math.max(1, Math.min(width / 70, height / 38) / em);
  const rowsFor = (ems: number): number =>
    Math.ceil(seats / Math.max(1, Math.floor((width - 48) / (ems * em * magnified))));
  const forWholeNames = Math.min(rowsFor(wanted), height >= TWO_ROWS * em * magnified ? 2 : 1);
  const rows = Math.min(Math.max(rowsFor(NAMED_SEAT), forWholeNames), Math.ceil(height / (12 * em)));
  return {
    layout: 'table',
    compact: false,
    terse: width < 20 * em,
    cornerButtons: 1,
    handHeight: 0,
    seatColumns: Math.ceil(seats / rows),
    roomySeats: height >= 20 * rows * em,
    magnified,
  };
}
