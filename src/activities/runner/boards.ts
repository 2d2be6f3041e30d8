import { lazy, memo, type ComponentType } from 'react';
import type { BoardProps } from '../contract';
import { folderOf } from '../ids';

type Board = ComponentType<BoardProps<unknown>>;

/** Each activity's board by its `boardPath`. A board loads when it is first drawn. */
export const BOARDS = Object.fromEntries(
  Object.entries(import.meta.glob<{ default: Board }>('../**/Board.tsx')).map(([path, load]) => [
    path,
    memo(lazy(load)),
  ]),
);

export const boardPath = (id: string): string => `../${folderOf(id)}/Board.tsx`;
