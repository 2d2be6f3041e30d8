import { lazy, memo, type ComponentType } from 'react';
import type { BoardProps } from '../contract';
import { folderOf } from '../ids';

type Board = ComponentType<BoardProps<unknown>>;

const LOADERS = import.meta.glob<{ default: Board }>('../**/Board.tsx');

export const boardPath = (id: string): string => `../${folderOf(id)}/Board.tsx`;

/** Each activity's board by its `boardPath`. A board loads when it is first drawn. */
export const BOARDS: Record<string, Board> = Object.fromEntries(
  Object.entries(LOADERS).map(([path, load]) => [path, memo(lazy(load))]),
);

/** Loads boards ahead of their turn. A lazy one would leave the felt bare for a moment, even with its code at hand. */
export async function loadBoards(ids: readonly string[]): Promise<void> {
  await Promise.all(
    ids.map(boardPath).map(async (path) => {
      const loaded = await LOADERS[path]?.();
      if (loaded) BOARDS[path] = memo(loaded.default);
    }),
  );
}
