import type { ReactNode } from 'react';
import { pipSpots } from '../../tiles/pips';
import { useWords } from '../../words/useWords';
import type { Place } from '../boards/arrange';
import { Choice } from '../runner/Choice';
import styles from './Board.module.css';
import { pipPitch } from './layout';
import { pipId } from './rules';

interface PipsProps {
  number: number;
  /** The middle of the half. */
  place: Place;
  /** The pips that show their count, in order. */
  counted: readonly number[];
  touchable: boolean;
}

/** Lies over a half's pips: a button on each pip, and its count once the pip is touched. */
export function Pips({ number, place: { x, y, side, angle }, counted, touchable }: PipsProps): ReactNode {
  const { t } = useWords();
  const size = pipPitch(number) * side;
  return pipSpots(number).map(([along, across], pip) => {
    const [right, down] = angle === 0 ? [along, across] : [-across, along];
    const style = {
      left: x + right * side,
      top: y + down * side,
      width: size,
      height: size,
      fontSize: `max(var(--text-body), ${side * 0.17}px)`,
    };
    const count = counted.indexOf(pip) + 1;
    const badge = count > 0 && <span className={styles.count}>{count}</span>;
    const label = count > 0 ? t('counting.countedPip', { number: count }) : t('counting.pip');
    return (
      <div key={pip} className={styles.pip} style={style}>
        {touchable && <Choice id={pipId(pip)} className={count > 0 ? styles.touch : styles.untouched} label={label} />}
        {badge}
      </div>
    );
  });
}
