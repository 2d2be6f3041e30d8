import type { ReactNode } from 'react';
import type { Area } from '../boards/arrange';
import styles from './dealing.module.css';

/** Shades the part of the felt that holds the tiles to choose from. */
export function Tray({ area }: { area: Area }): ReactNode {
  return <div className={styles.tray} style={{ top: area.top }} />;
}
