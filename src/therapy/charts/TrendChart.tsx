import { scaleLinear, type ScaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { isOwn } from '../../storage/item';
import { isAssistance, MEASURES, type GoalMeasure } from '../../storage/measures';
import type { Reading } from '../measures/goal';
import { greatest } from '../measures/statistics';
import { clockText, figureText, valueText } from '../wording/figureText';
import { levelText } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { needYears } from '../workspace/days';
import styles from './charts.module.css';
import { levelLabels } from './levelLabels';
import { Legend, Mark, type MarkName } from './Marks';
import { useChartBox } from './useChartBox';

const [TOP, BOTTOM, ROW] = [26, 206, 24];
/** The room that a date, a value and a time such as 1:30 need. */
const DATE_WIDTH = { short: 56, month: 76 };
const VALUE_WIDTH = 28;
const CLOCK_WIDTH = 48;
/** With less room than this for a session, a level change is a notch and not a line. */
const CROWDED = 6;

interface TrendChartProps {
  measure: GoalMeasure;
  readings: readonly Reading[];
  criterion?: number;
  /** For the therapist's own trials: the readings count cued ones as right. */
  cuedCounts?: boolean;
}

/** The seconds between the lines of a chart that is read as a clock. */
const CLOCK_STEPS = [15, 30, 60, 120, 300, 600, 1800, 3600, 7200];

interface Axis {
  y: ScaleLinear<number, number>;
  /** Only where values are written as 1:30. */
  clockTicks?: number[];
}

function axisFor({ measure, readings, criterion = 0 }: TrendChartProps): Axis {
  const highest = Math.max(1, criterion, greatest(readings.map(({ value }) => value ?? 0)) ?? 0);
  const scale = scaleLinear().range([BOTTOM, TOP]);
  const step = measure === 'own-time' && highest > 60 && CLOCK_STEPS.find((seconds) => highest <= 5 * seconds);
  if (step) {
    const steps = Math.ceil(highest / step);
    return { y: scale.domain([0, steps * step]), clockTicks: Array.from({ length: steps + 1 }, (_, at) => at * step) };
  }
  const { top } = MEASURES[measure];
  return { y: top === undefined ? scale.domain([0, highest]).nice(5) : scale.domain([0, top]) };
}

function markOf({ value, met, baseline, conditions }: Reading): MarkName {
  if (baseline) return 'diamond';
  // Beside other goals' charts, a full mark would be read as a criterion that was met.
  if (met === undefined && conditions.some(isOwn)) return 'small';
  return value === null ? 'missed' : met === false ? 'hollow' : 'full';
}

/**
 * One measure across sessions. The line breaks where the level or the dials change, since the task did too,
 * unless the measure itself says how hard the task was, as a span does.
 */
export function TrendChart(props: TrendChartProps): ReactNode {
  const { measure, readings, criterion, cuedCounts } = props;
  const writer = useWriter();
  const { t } = writer;
  const [ref, width] = useChartBox();
  const left = isAssistance(measure) ? 116 : 60;
  const dateStyle = needYears(readings) ? 'month' : 'short';
  const dateWidth = DATE_WIDTH[dateStyle];
  // The last date is centered on its point, and must end inside the chart.
  const step = Math.min((width - left) / readings.length, (width - left - dateWidth / 2) / (readings.length - 0.5));
  const { y, clockTicks } = axisFor(props);
  const bare = (value: number, near?: number): string =>
    clockTicks ? clockText(writer, value, near) : figureText(writer, measure, value, near);
  const valueWidth = clockTicks ? CLOCK_WIDTH : VALUE_WIDTH;
  const own = readings.some(({ conditions }) => conditions.some(isOwn));
  const ticks = clockTicks ?? y.ticks(5).filter((tick) => figureText(writer, measure, tick) === writer.number(tick, 3));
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
      joined:
        before !== undefined &&
        !newLevel &&
        before.baseline === reading.baseline &&
        before.value !== null &&
        reading.value !== null,
      labelled: (readings.length - 1 - index) % labelEvery === 0,
    };
  });
  const rows = [
    { name: '', cell: (point: Reading) => writer.day(point.day, dateStyle) },
    ...(hasLevels ? [{ name: t('clinic.chart.level'), cell: labelOf }] : []),
    // The cues on her own goals are not counted one by one.
    ...(own ? [] : [{ name: t('clinic.chart.cues'), cell: (point: Reading) => point.cues }]),
  ];
  const spoken = points
    .slice(-12)
    .map(
      (point) =>
        `${point.baseline ? `${t('ownGoals.baseline')}, ` : ''}${writer.day(point.day)}: ${valueText(writer, measure, point.value, criterion)}`,
    );
  const ownCaption =
    measure === 'own-time'
      ? t(`ownGoals.chart.${clockTicks ? 'clock' : 'seconds'}`)
      : own && measure === 'accuracy' && t(`ownGoals.trials.${cuedCounts ? 'withCues' : 'withoutCues'}.name`);

  return (
    <figure ref={ref} className={styles.chart}>
      <figcaption>{ownCaption || t(`clinic.measures.${measure}.name`)}</figcaption>
      <svg viewBox={`0 0 ${width} ${BOTTOM + rows.length * ROW + 6}`} role="img" aria-label={spoken.join('; ')}>
        {ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <path d={`M${left} 0H${width}`} className={tick === 0 ? styles.axis : styles.grid} />
            <text x={left - 8} y={5} textAnchor="end">
              {MEASURES[measure].top !== undefined ? valueText(writer, measure, tick) : bare(tick)}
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
              name={markOf(point)}
              x={point.x}
              y={point.y}
              scale={Math.max(0.25, Math.min(point.value === null ? 0.8 : 1, step / 24))}
            />
            {step >= valueWidth && !isAssistance(measure) && point.value !== null && (
              <text
                x={point.x}
                y={point.y + (point.value < (criterion ?? 0) && point.y < BOTTOM - 30 ? 26 : -13)}
                className={styles.value}
              >
                {bare(point.value, criterion)}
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
          diamond: points.some(({ baseline }) => baseline) && t('ownGoals.baseline'),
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
