import { createContext, useContext } from 'react';
import type { InputMethod } from '../../storage/item';
import type { Action } from '../contract';
import type { Cues } from '../run/cues';

export interface BoardControl extends Cues {
  /** The choice that was just missed. */
  readonly missed?: string;
  readonly paused: boolean;
  act(action: Action, method?: InputMethod): void;
}

export const BoardContext = createContext<BoardControl>({
  offered: new Set(),
  dimmed: new Set(),
  paused: true,
  act() {},
});

/** For the parts that boards are drawn with. A board itself has no handlers. */
export function useBoard(): BoardControl {
  return useContext(BoardContext);
}
