import { createContext, useContext, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { InputMethod } from '../../storage/item';
import { newListeners } from '../../storage/listeners';
import type { Action, ChooseTurn } from '../contract';
import type { Cues } from '../run/cues';

export interface BoardControl extends Cues {
  /** The choice that was just missed. */
  readonly missed?: string;
  readonly spoken?: ChooseTurn['spoken'];
  /** The choice whose word is being said. */
  readonly speaking?: string;
  readonly paused: boolean;
  /** The board is only a picture, so its choices are no buttons. */
  readonly pictured?: boolean;
  act(action: Action, method?: InputMethod): void;
}

/** A move changes the control but only a few of the board's many parts, so each part watches just what it uses. */
interface BoardStore {
  read(): BoardControl;
  write(control: BoardControl): void;
  subscribe(onChange: () => void): () => void;
}

function createStore(control: BoardControl): BoardStore {
  const listeners = newListeners();
  return {
    read: () => control,
    write(next) {
      control = next;
      listeners.tell();
    },
    subscribe: listeners.add,
  };
}

export const BoardContext = createContext(
  createStore({ offered: new Set(), dimmed: new Set(), paused: true, act() {} }),
);

/** The value for `BoardContext`. */
export function useBoardStore(control: BoardControl): BoardStore {
  const [store] = useState(() => createStore(control));
  useLayoutEffect(() => store.write(control), [store, control]);
  // This render comes before the paint, and with it a part that is new looks again, so that it shows no old cue.
  useSyncExternalStore(store.subscribe, store.read);
  return store;
}

/** For the parts that boards are drawn with. A board itself has no handlers. `pick` must not build a new object. */
export function useBoard<Part>(pick: (control: BoardControl) => Part): Part {
  const { subscribe, read } = useContext(BoardContext);
  const part = (): Part => pick(read());
  return useSyncExternalStore(subscribe, part, part);
}
