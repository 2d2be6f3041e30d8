import type { ReactNode } from 'react';
import type { BoardProps } from '../contract';
import { SearchBoard } from '../runner/search/SearchBoard';
import styles from './Board.module.css';
import { placesOf } from './layout';
import type { FindingState } from './levels';

export default function Board({ state, limits }: BoardProps<FindingState>): ReactNode {
  const { anchor } = state.dials;
  return (
    <SearchBoard state={state} limits={limits} places={placesOf(state, limits)}>
      {anchor !== 'none' && <div className={styles.anchor} data-anchor={anchor} />}
    </SearchBoard>
  );
}
