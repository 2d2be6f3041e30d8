import type { ReactNode } from 'react';
import type { IconName } from '../../ui/art/Icon';
import type { Phrase } from '../../words/phrase';

/** What a seat cries out, such as "Chicken foot!". */
export interface Shout {
  readonly seat: number;
  readonly phrase: Phrase;
  readonly picture?: ReactNode;
}

/** A badge on a seat's hen. Its word is shown where there is room, and is always read out. */
export interface SeatMark {
  readonly picture: ReactNode;
  readonly word?: string;
}

export interface Offer {
  readonly icon: IconName;
  readonly label: string;
  onActivate(): void;
}

/** What a game's screens show about the people who play on other devices. */
export interface Company {
  /** By seat. */
  readonly marks: readonly (SeatMark | undefined)[];
  /** Something that matters more than the prompt, and takes its place. */
  readonly status: Phrase | undefined;
  /** A shout that no move made. */
  readonly shout: Shout | undefined;
  /** One big button in the hand's place, for a time when no move can be made. */
  readonly offer: Offer | undefined;
  /** A button beside Pause. The menu must have it too, since a corner can be too small. */
  readonly shortcut: (Offer & { readonly urgent?: boolean }) | undefined;
  /** Someone elsewhere is counting their tiles, so the sums must wait. */
  readonly counting: boolean;
}
