import { ladder, OFF_ON, RANGES, RUN_LENGTHS } from '../../boards/dials';
import type { Search } from '../../boards/search/state';
import type { DialsOf } from '../../contract';

export const DIALS = {
  items: RUN_LENGTHS,
  tiles: [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 21, 24, 28, 32, 36, 45],
  layout: ['row', 'rows', 'grid', 'scattered'],
  field: ['middle', 'wide', 'whole'],
  anchor: ['bold', 'soft', 'faint', 'none'],
  anchorSide: ['auto', 'left', 'right'],
  range: RANGES,
  colored: [true, false],
  remaining: [true, false],
  check: OFF_ON,
} as const;

export type ScanDials = DialsOf<typeof DIALS>;

export interface ScanState extends Search<ScanDials> {
  /** The tiles lie face down until the anchor is touched, so that every search begins on the neglected side. */
  readonly faceUp: boolean;
}

/** From the third level on the tiles are equally hard to tell apart, and only the search grows. */
export const LEVELS = ladder<ScanDials>(
  {
    items: 8,
    tiles: 3,
    layout: 'row',
    field: 'middle',
    anchor: 'bold',
    anchorSide: 'auto',
    range: 3,
    colored: true,
    remaining: true,
    check: false,
  },
  { tiles: 6, layout: 'rows', items: 12 },
  { range: 9, colored: false },
  { tiles: 12, layout: 'grid', items: 18 },
  { remaining: false, anchor: 'soft' },
  { layout: 'scattered', field: 'wide' },
  { tiles: 18, anchor: 'faint', items: 24 },
  { tiles: 24, field: 'whole' },
  { tiles: 32, anchor: 'none' },
  { tiles: 45 },
);
