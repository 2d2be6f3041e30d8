import { useMemo, useState, type ReactNode } from 'react';
import { GOAL_MEASURES, type GoalMeasure } from '../../storage/measures';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { TIMINGS, type Timing } from '../../storage/tally';
import { Select, Toggle } from '../../ui/fields/Options';
import { ExportCsvButton } from '../data/csv/ExportCsvButton';
import { taskHistories, type TaskHistory } from '../measures/conditions';
import { readingsOf, type Reading } from '../measures/goal';
import { measuresOf } from '../measures/offered';
import { taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { sessionsWithin, type DayRange } from '../workspace/days';
import { Fields, Panel, Panels } from '../workspace/Panel';
import { RangeFields } from '../workspace/RangeFields';
import { TrendChart } from './TrendChart';

interface Series {
  key: string;
  measure: GoalMeasure;
  timing: Timing;
  readings: Reading[];
}

/** Every measure that was recorded for a task, the main one first. Each way of answering has its own times. */
function seriesOf(task: TaskHistory): Series[] {
  const measures = new Set([...measuresOf(task), ...GOAL_MEASURES]);
  return [...measures]
    .flatMap((measure) =>
      (measure === 'response-time' ? TIMINGS : (['direct'] as const)).map((timing) => ({ measure, timing })),
    )
    .map((what) => ({
      ...what,
      key: `${what.measure} ${what.timing}`,
      readings: readingsOf({ ...what, cueLimit: null }, task),
    }))
    .filter(({ readings }) => readings.length > 0);
}

function ActivityChart({ task }: { task: TaskHistory }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [chosen, setChosen] = useState<string>();
  const series = useMemo(() => seriesOf(task), [task]);
  const shown = series.find(({ key }) => key === chosen) ?? series[0];
  const nameOf = ({ measure, timing }: Series): string =>
    t(`clinic.measures.${measure}.name`) + (timing === 'direct' ? '' : `, ${t(`clinic.inputs.${timing}`)}`);
  return (
    <Panel title={taskName(writer, task)}>
      {shown && <TrendChart measure={shown.measure} readings={shown.readings} />}
      <Select
        label={t('clinic.goalForm.measure')}
        value={shown?.key}
        options={series.map((one) => ({ value: one.key, label: nameOf(one) }))}
        onChange={setChosen}
      />
    </Panel>
  );
}

export function ActivityCharts({ client, sessions }: { client: Client; sessions: readonly Session[] }): ReactNode {
  const { t } = useWriter();
  const [range, setRange] = useState<DayRange>({});
  const [withHome, setWithHome] = useState(false);
  const within = sessionsWithin(sessions, range).filter(({ home }) => withHome || !home);
  const tasks = taskHistories(within).filter((task) =>
    task.sessions.some(({ results }) => results.some(({ totals }) => totals.counted > 0)),
  );
  return (
    <Panels>
      <Panel
        wide
        title={t('clinic.chart.title')}
        corner={(range.from || range.to) && <ExportCsvButton clients={[client]} {...range} />}
      >
        <Fields>
          <RangeFields range={range} onChange={setRange} />
          {sessions.some(({ home }) => home) && (
            <Toggle label={t('clinic.goalForm.countsHome')} on={withHome} onChange={setWithHome} />
          )}
        </Fields>
        {tasks.length === 0 && <p>{t('clinic.range.empty')}</p>}
      </Panel>
      {tasks.map((task) => (
        <ActivityChart key={`${task.activity} ${task.medium} ${task.hand}`} task={task} />
      ))}
    </Panels>
  );
}
