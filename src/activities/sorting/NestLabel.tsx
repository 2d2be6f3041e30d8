import { memo, type ReactNode } from 'react';
import { tileOf } from '../../tiles/tile';
import { Domino, Half } from '../../ui/tile/Domino';
import { Swatch } from '../../ui/tile/Swatch';
import { useWords } from '../../words/useWords';
import { span } from '../boards/counts';
import styles from './Board.module.css';
import type { Condition } from './nests';

/** Words over their picture: dots in pairs, hollow where a tile may have them or not. */
function Amount({ least, most = least, children }: { least: number; most?: number; children: ReactNode }): ReactNode {
  return (
    <span className={styles.amount}>
      {children}
      <svg viewBox={`0 0 ${Math.ceil(most / 2)} 2`} aria-hidden>
        {span(0, most - 1).map((at) => (
          <circle
            key={at}
            cx={Math.floor(at / 2) + 0.5}
            cy={1.5 - (at % 2)}
            r={0.34}
            fill={at < least ? undefined : 'none'}
          />
        ))}
      </svg>
    </span>
  );
}

/** One condition as a picture. A number has no color here, or matching the color would do. */
export const NestLabel = memo(function NestLabel({ condition }: { condition: Condition }): ReactNode {
  const { t } = useWords();
  switch (condition.kind) {
    case 'color':
      return <Swatch className={styles.square} number={condition.number} />;
    case 'number':
      return <Half className={styles.square} number={condition.number} colored={false} />;
    case 'doubles':
      return <Domino className={styles.wide} tile={tileOf(2, condition.double ? 2 : 5)} colored={false} flat picture />;
    case 'parity':
      return <Amount least={condition.odd ? 5 : 6}>{t(condition.odd ? 'sorting.odd' : 'sorting.even')}</Amount>;
    case 'total':
      return (
        <Amount least={condition.from} most={condition.to}>
          {condition.from === condition.to ? condition.to : `${condition.from}–${condition.to}`}
        </Amount>
      );
  }
});
