import type { ReactNode } from 'react';
import type { Spot } from '../../storage/item';
import type { SearchBoard } from '../measures/search';
import { useWriter } from '../notes/useWriter';
import styles from './charts.module.css';
import { Legend, Mark } from './Marks';
import { useChartBox } from './useChartBox';

const MARGIN = 18;
const HEIGHT = 240;

interface SearchMapProps {
  /** One board is drawn with its path. Several are laid over each other, without. */
  boards: readonly SearchBoard[];
  label: string;
  children?: ReactNode;
}

export function SearchMap({ boards, label, children }: SearchMapProps): ReactNode {
  const { t } = useWriter();
  const [ref, width] = useChartBox();
  const place = ({ x, y }: Spot): Spot => ({
    x: MARGIN + x * (width - 2 * MARGIN),
    y: MARGIN + y * (HEIGHT - 2 * MARGIN),
  });
  const single = boards.length === 1;
  const path = single ? boards.flatMap((board) => board.path.map(place)) : [];
  const targets = boards.flatMap((board) => board.targets);
  const wrongPicks = boards.flatMap((board) => board.wrongPicks);
  const [start] = path;

  return (
    <figure ref={ref} className={styles.chart}>
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={label} textAnchor="middle">
        <rect x={1} y={1} width={width - 2} height={HEIGHT - 2} rx={12} className={styles.board} />
        <path d={`M${width / 2} 1V${HEIGHT - 1}`} className={styles.midline} />
        <polyline points={path.map(({ x, y }) => `${x},${y}`).join(' ')} className={styles.line} />
        {wrongPicks.map((spot, index) => (
          <Mark key={index} name="wrong" {...place(spot)} />
        ))}
        {targets.map(({ spot, outcome, order }, index) => {
          const { x, y } = place(spot);
          if (outcome === 'missed') return <Mark key={index} name="missed" x={x} y={y} scale={single ? 1.3 : 1} />;
          return (
            <g key={index}>
              <Mark name={outcome === 'cued' ? 'hollow' : 'full'} x={x} y={y} scale={single ? 1.75 : 1} />
              {single && (
                <text x={x} y={y + 5.5} className={outcome === 'cued' ? styles.value : styles.order}>
                  {order}
                </text>
              )}
            </g>
          );
        })}
        {start && (
          <text
            x={Math.min(width - 26, Math.max(26, start.x))}
            y={start.y + (start.y < 40 ? 32 : -20)}
            className={styles.value}
          >
            {t('clinic.search.start')}
          </text>
        )}
      </svg>
      {children}
      <Legend
        labels={{
          full: t(single ? 'clinic.search.foundInOrder' : 'clinic.search.found'),
          hollow: targets.some(({ outcome }) => outcome === 'cued') && t('clinic.outcomes.cued'),
          missed: t('clinic.outcomes.missed'),
          wrong: wrongPicks.length > 0 && t('clinic.search.wrongPick'),
        }}
      />
    </figure>
  );
}
