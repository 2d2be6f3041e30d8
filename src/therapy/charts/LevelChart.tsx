import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { chartedLevel, type Rung } from '../measures/skillHistory';
import { valueText } from '../wording/figureText';
import { shortLevelText } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { needYears } from '../workspace/days';
import styles from './charts.module.css';
import { Legend, Mark } from './Marks';
import { useChartBox } from './useChartBox';

const [TOP, ROW] = [26, 24];
const SMALL = { width: 300, left: 28, bottom: 120 };
const FULL = { left: 84, bottom: 206 };
/** The room that a date, a level and a percentage need. */
const ROOM = { date: 64, level: 20, percent: 50 };

interface LevelChartProps {
  rungs: readonly Rung[];
  /** The ladder's highest level. */
  top: number;
}

const levelsOf = ({ results }: Rung): number[] => results.flatMap(({ level }) => level ?? []);

function Plot({
  rungs,
  top,
  width,
  left,
  bottom,
  small,
}: LevelChartProps & typeof SMALL & { small?: true }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  // Level 1 stands clear of the axis, where a session that is like no level is marked.
  const y = scaleLinear([0, top], [bottom, TOP]);
  const step = (width - left - 8) / rungs.length;
  const scale = Math.max(0.3, Math.min(small ? 0.75 : 1, step / 24));
  const points = rungs.map((rung, index) => ({ ...rung, x: left + (index + 0.5) * step, level: chartedLevel(rung) }));
  const onlyHome = rungs.every(({ home }) => home);
  const joined = points.filter(({ home }) => onlyHome || !home);
  const line = joined.map(({ x, level }, at) =>
    level === undefined ? '' : `${joined[at - 1]?.level ? 'L' : 'M'}${x} ${y(level)}`,
  );
  const dateStyle = needYears(rungs) ? 'month' : 'short';
  const every = (room: number, index: number): boolean => (rungs.length - 1 - index) % Math.ceil(room / step) === 0;
  const dated = (index: number): boolean =>
    small ? index === 0 || index === rungs.length - 1 : every(ROOM.date + 12, index);
  const accuracy = ({ main }: Rung): string => valueText(writer, 'accuracy', main.totals.accuracy ?? 0);
  const spoken = rungs.slice(-12).map((rung) => {
    const about = [shortLevelText(writer, rung.main), accuracy(rung), rung.home && t('clinic.note.home')];
    return `${writer.day(rung.day)}: ${about.filter(Boolean).join(', ')}`;
  });

  return (
    <svg viewBox={`0 0 ${width} ${bottom + (small ? 1 : 2) * ROW + 6}`} role="img" aria-label={spoken.join('; ')}>
      {[1, Math.ceil(top / 2), top].map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <path d={`M${left} 0H${width}`} className={styles.grid} />
          <text x={left - 8} y={5} textAnchor="end">
            {tick}
          </text>
        </g>
      ))}
      <path d={`M${left} ${bottom}H${width}`} className={styles.axis} />
      <path d={line.join('')} className={styles.line} />
      {points.map((point, index) => {
        const { x, level, home } = point;
        const exact = point.main.level !== null;
        const levels = levelsOf(point);
        const [lowest, highest] = [Math.min(...levels), Math.max(...levels)];
        const spread = levels.some((other) => other !== level);
        return (
          <g key={index} textAnchor="middle">
            {spread && (
              <path d={`M${x} ${y(lowest)}V${y(highest)}`} strokeWidth={14 * scale} className={styles.range} />
            )}
            {level === undefined ? (
              <text x={x} y={bottom + 2} className={styles.value} fontSize="1.4em">
                *
              </text>
            ) : (
              <Mark name={home ? 'diamond' : exact ? 'full' : 'hollow'} x={x} y={y(level)} scale={scale} />
            )}
            {level !== undefined && step >= ROOM.level && (
              <text x={x} y={y(level) - 5 - 8 * scale} className={styles.value}>
                {exact ? level : `${level}*`}
              </text>
            )}
            {dated(index) && (
              <text x={Math.min(x, width - ROOM.date / 2)} y={bottom + ROW}>
                {writer.day(point.day, dateStyle)}
              </text>
            )}
            {!small && every(ROOM.percent, index) && (
              <text x={Math.min(x, width - ROOM.percent / 2)} y={bottom + 2 * ROW}>
                {accuracy(point)}
              </text>
            )}
          </g>
        );
      })}
      {!small && (
        <text x={0} y={bottom + 2 * ROW}>
          {t('clinic.measures.accuracy.name')}
        </text>
      )}
    </svg>
  );
}

/** What the rarer marks of these level charts mean. */
export function LevelLegend({ rungs }: Pick<LevelChartProps, 'rungs'>): ReactNode {
  const { t } = useWriter();
  return (
    <div className={styles.chart}>
      <Legend
        labels={{
          diamond: rungs.some(({ home }) => home) && t('clinic.progress.atHome'),
          range:
            rungs.some((rung) => levelsOf(rung).some((level) => level !== rung.main.level)) &&
            t('clinic.progress.otherLevels'),
          hollow: rungs.some(({ home, main }) => !home && main.level === null) && t('clinic.progress.likeLevel'),
        }}
      />
      {rungs.some(({ main }) => main.level === null && main.fitted) && <p>* {t('clinic.progress.eased')}</p>}
      {rungs.some(({ main }) => main.level === null && !main.fitted) && <p>* {t('clinic.progress.changed')}</p>}
    </div>
  );
}

/** A ladder's level in each session, small enough to stand beside others. It is never measured, so many draw fast. */
export function SmallLevelChart(props: LevelChartProps): ReactNode {
  return (
    <div className={styles.chart}>
      <Plot {...props} {...SMALL} small />
    </div>
  );
}

/** A ladder's level in each session, with the accuracy at that level. Days at home are not joined to the line. */
export function LevelChart(props: LevelChartProps): ReactNode {
  const { t } = useWriter();
  const [ref, width] = useChartBox();
  return (
    <figure ref={ref} className={styles.chart}>
      <figcaption>{t('clinic.chart.level')}</figcaption>
      <Plot {...props} {...FULL} width={width} />
      <LevelLegend rungs={props.rungs} />
    </figure>
  );
}
