import type { CSSProperties, ReactNode } from 'react';
import { Chicken } from '../../ui/art/Chicken';
import { Icon } from '../../ui/art/Icon';
import { useHens } from '../runner/useHens';
import styles from './Board.module.css';

const HENS = [1, 0, 4];

/** The hens come to look at a finished design. */
export function Cheer({ box }: { box: CSSProperties }): ReactNode {
  const playful = useHens();
  return (
    <div className={styles.cheer} style={box}>
      {playful ? HENS.map((hen) => <Chicken key={hen} hen={hen} />) : <Icon name="check" />}
    </div>
  );
}
