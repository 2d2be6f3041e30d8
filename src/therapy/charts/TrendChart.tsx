import { scaleLinear, type ScaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { MEASURES, type GoalMeasure } from '../../storage/measures';
import type { Reading } from '../measures/goal';
import { greatest } from '../measures/statistics';
import { figureText, valueText } from '../wording/figureText';
import { levelText } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { needYears } from '../workspace/days';
import styles from './charts.module.css';
import { levelLabels } from './levelLabels';
import { Legend, Mark } from './Marks';
import { useChartBox } from './useChartBox';

const [TOP, BOTTOM, ROW] = [26, 206, 24];
/** The room that a date and a value need. */
const DATE_WIDTH = { short: 56, month: 76 };
const VALUE_WIDTH = 28;
/** With less room than this for a session, a level change is a notch and not a line. */
const CROWDED = 6;

interface TrendChartProps {
  measure: GoalMeasure;
  readings: readonly Reading[];
  criterion?: number;
}

function scaleFor({ measure, readings, criterion = 0 }: TrendChartProps): ScaleLinear<number, number> {
  const highest = Math.max(1, criterion, greatest(readings.map(({ value }) => value ?? 0)) ?? 0);
  const scale = scaleLinear().range([BOTTOM, TOP]);
  const { top } = MEASURES[measure];
  return top === undefined ? scale.domain([0, highest]).nice(5) : scale.domain([0, top]);
}

/**
 * One measure across sessions. The line breaks where the level or the dials change, since the task did too,
 * unless the measure itself says how hard the task was, as a span does.
 */
export function TrendChart(props: TrendChartProps): ReactNode {
  const { measure, readings, criterion } = props;
  const writer = useWriter();
  const { t } = writer;
  const [ref, width] = useChartBox();
  const left = measure === 'assistance' ? 116 : 60;
  const dateStyle = needYears(readings) ? 'month' : 'short';
  const dateWidth = DATE_WIDTH[dateStyle];
  // The last date is centered on its point, and must end inside the chart.
  const step = Math.min((width - left) / readings.length, (width - left - dateWidth / 2) / (readings.length - 0.5));
  const y = scaleFor(props);
  const ticks = y.ticks(5).filter((tick) => figureText(writer, measure, tick) === writer.number(tick, 3));
  const labelEvery = Math.ceil(dateWidth / step);
  const { labelOf, footnotes } = levelLabels(readings);
  const hasLevels = readings.some((reading) => labelOf(reading) !== '');
  const acrossLevels = MEASURES[measure].scope === 'session';
  const points = readings.map((reading, index) => {
    const before = readings[index - 1];
    const newLevel = !acrossLevels && before !== undefined && labelOf(before) !== labelOf(reading);
    return {
      ...reading,
      x: left + (index + 0.5) * step,
      y: y(reading.value ?? 0),
      newLevel,
      joined: before !== undefined && !newLevel && before.value !== null && reading.value !== null,
      labelled: (readings.length - 1 - index) % labelEvery === 0,
    };
  });
  const rows = [
    { name: '', cell: (point: Reading) => writer.day(point.day, dateStyle) },
    ...(hasLevels ? [{ name: t('clinic.chart.level'), cell: labelOf }] : []),
    { name: t('clinic.chart.cues'), cell: (point: Reading) => point.cues },
  ];
  const spoken = points
    .slice(-12)
    .map((point) => `${writer.day(point.day)}: ${valueText(writer, measure, point.value, criterion)}`);

  return (
    <figure ref={ref} className={styles.chart}>
      <figcaption>{t(`clinic.measures.${measure}.name`)}</figcaption>
      <svg viewBox={`0 0 ${width} ${BOTTOM + rows.length * ROW + 6}`} role="img" aria-label={spoken.join('; ')}>
        {ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <path d={`M${left} 0H${width}`} className={tick === 0 ? styles.axis : styles.grid} />
            <text x={left - 8} y={5} textAnchor="end">
              {MEASURES[measure].top !== undefined
                ? valueText(writer, measure, tick)
                : figureText(writer, measure, tick)}
            </text>
          </g>
        ))}
        {criterion !== undefined && <path d={`M${left} ${y(criterion)}H${width}`} className={styles.criterion} />}
        <path
          d={points
            .flatMap(({ x, newLevel }) =>
              newLevel ? `M${x - step / 2} ${step < CROWDED ? BOTTOM - 12 : TOP - 8}V${BOTTOM}` : [],
            )
            .join('')}
          className={styles.levelLine}
        />
        <path
          d={points.map((point) => `${point.joined ? 'L' : 'M'}${point.x} ${point.y}`).join('')}
          className={styles.line}
        />
        {points.map((point, index) => (
          <g key={index} textAnchor="middle">
            <Mark
              name={point.value === null ? 'missed' : point.met === false ? 'hollow' : 'full'}
              x={point.x}
              y={point.y}
              scale={Math.max(0.25, Math.min(point.value === null ? 0.8 : 1, step / 24))}
            />
            {step >= VALUE_WIDTH && measure !== 'assistance' && point.value !== null && (
              <text
                x={point.x}
                y={point.y + (point.value < (criterion ?? 0) && point.y < BOTTOM - 30 ? 26 : -13)}
                className={styles.value}
              >
                {figureText(writer, measure, point.value, criterion)}
              </text>
            )}
            {rows.map(
              ({ cell }, row) =>
                (point.labelled || (row > 0 && step >= VALUE_WIDTH)) && (
                  <text key={row} x={point.x} y={BOTTOM + (row + 1) * ROW}>
                    {cell(point)}
                  </text>
                ),
            )}
          </g>
        ))}
        {rows.map(({ name }, row) => (
          <text key={row} x={left - 8} y={BOTTOM + (row + 1) * ROW} textAnchor="end">
            {name}
          </text>
        ))}
      </svg>
      <Legend
        labels={{
          full: criterion !== undefined && t('clinic.chart.met'),
          hollow: criterion !== undefined && t('clinic.chart.notMet'),
          missed: points.some(({ value }) => value === null) && t('clinic.chart.noneReached'),
          criterion:
            criterion !== undefined &&
            t('clinic.chart.criterion', { value: valueText(writer, measure, criterion, criterion) }),
          level: points.some(({ newLevel }) => newLevel) && t('clinic.chart.newLevel'),
        }}
      />
      {footnotes.map(({ mark, setting }) => (
        <p key={mark}>
          {mark} {levelText(writer, setting) || t('clinic.task.noLevel')}
        </p>
      ))}
    </figure>
  );
}
