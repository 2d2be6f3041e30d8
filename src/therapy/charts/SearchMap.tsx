import type { ReactNode } from 'react';
import type { Spot } from '../../storage/item';
import type { SearchBoard } from '../measures/search';
import { useWriter } from '../wording/useWriter';
import styles from './charts.module.css';
import { Legend, Mark } from './Marks';
import { useChartBox } from './useChartBox';

const MARGIN = 18;
const SHAPE = 0.54;

const MARK_OF = { independent: 'full', cued: 'hollow', missed: 'missed' } as const;

interface SearchMapProps {
  boards: readonly SearchBoard[];
  /** The board whose path is drawn. The others' targets lie under it, so that the map matches the pooled counts. */
  traced: SearchBoard;
  label: string;
  children?: ReactNode;
}

export function SearchMap({ boards, traced, label, children }: SearchMapProps): ReactNode {
  const { t } = useWriter();
  const [ref, width] = useChartBox();
  const height = Math.max(220, width * SHAPE);
  const place = ({ x, y }: Spot): Spot => ({
    x: MARGIN + x * (width - 2 * MARGIN),
    y: MARGIN + y * (height - 2 * MARGIN),
  });
  const path = traced.path.map(place);
  const finds = traced.targets.filter(({ order }) => order !== undefined);
  const targets = boards.flatMap((board) => board.targets);
  const wrongPicks = boards.flatMap((board) => board.wrongPicks);
  const [start] = path;

  return (
    <figure ref={ref} className={styles.chart}>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label} textAnchor="middle">
        <rect x={1} y={1} width={width - 2} height={height - 2} rx={12} className={styles.board} />
        <path d={`M${width / 2} 1V${height - 1}`} className={styles.midline} />
        <polyline points={path.map(({ x, y }) => `${x},${y}`).join(' ')} className={styles.line} />
        {wrongPicks.map((spot, index) => (
          <Mark key={index} name="wrong" {...place(spot)} />
        ))}
        {targets.map(({ spot, outcome }, index) => (
          <Mark key={index} name={MARK_OF[outcome]} {...place(spot)} scale={outcome === 'missed' ? 1.25 : 0.7} />
        ))}
        {finds.map(({ spot, outcome, order }) => (
          <g key={order}>
            <Mark name={MARK_OF[outcome]} {...place(spot)} scale={1.75} />
            <text {...place(spot)} dy={5.5} className={outcome === 'cued' ? styles.value : styles.order}>
              {order}
            </text>
          </g>
        ))}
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
          full: t('clinic.search.foundInOrder'),
          small: boards.length > 1 && t('clinic.search.otherBoards'),
          hollow: targets.some(({ outcome }) => outcome === 'cued') && t('clinic.outcomes.cued'),
          missed: t('clinic.outcomes.missed'),
          wrong: wrongPicks.length > 0 && t('clinic.search.wrongPick'),
        }}
      />
    </figure>
  );
}
