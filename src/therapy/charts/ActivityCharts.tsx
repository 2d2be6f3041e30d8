import { useMemo, useState, type ReactNode } from 'react';
import { isOwn } from '../../storage/item';
import { GOAL_MEASURES, OWN_MEASURES, type GoalMeasure } from '../../storage/measures';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { timingsOf, type Timing } from '../../storage/tally';
import { useQuery } from '../../ui/address';
import { Select, Toggle } from '../../ui/fields/Options';
import { ExportCsvButton } from '../data/csv/ExportCsvButton';
import { taskHistories, type Task, type TaskHistory } from '../measures/conditions';
import { readingsOf, type Reading } from '../measures/goal';
import { measuresOf } from '../measures/offered';
import { ladderHistoryOf } from '../measures/skillHistory';
import { measureName } from '../wording/figureText';
import { taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { sessionsWithin, type DayRange } from '../workspace/days';
import { Fields, Panel, Panels } from '../workspace/Panel';
import { RangeFields } from '../workspace/RangeFields';
import { LevelChart } from './LevelChart';
import { TrendChart } from './TrendChart';

interface Series {
  key: string;
  measure: GoalMeasure;
  timing: Timing;
  readings: Reading[];
}

/** Her own goal's measure can change, and the one in use comes first. */
function ownMeasuresOf({ sessions }: TaskHistory): GoalMeasure[] {
  const last = sessions.at(-1)?.results.at(-1)?.totals.values ?? {};
  return [...OWN_MEASURES.filter((measure) => measure in last), ...OWN_MEASURES];
}

/** Every measure that was recorded for a task, the main one first. Each way of answering has its own times. */
function seriesOf(task: TaskHistory): Series[] {
  const measures = new Set(isOwn(task) ? ownMeasuresOf(task) : [...measuresOf(task), ...GOAL_MEASURES]);
  return [...measures]
    .flatMap((measure) => timingsOf(measure).map((timing) => ({ measure, timing })))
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
  const ladder = useMemo(() => ladderHistoryOf(task), [task]);
  // A ladder opens on its level.
  const shown = series.find(({ key }) => key === chosen) ?? (ladder ? undefined : series[0]);
  const options = series.map(({ key, measure, timing }) => ({
    value: key,
    label: measureName(writer, measure, timing),
  }));
  return (
    <Panel title={taskName(writer, task)}>
      {shown && <TrendChart measure={shown.measure} readings={shown.readings} />}
      {!shown && ladder && <LevelChart rungs={ladder.rungs} top={ladder.top} />}
      {(options.length > 1 || !isOwn(task)) && (
        <Select<string | undefined>
          label={t('clinic.goalForm.measure')}
          value={shown?.key}
          options={ladder ? [{ value: undefined, label: t('clinic.chart.level') }, ...options] : options}
          onChange={setChosen}
        />
      )}
    </Panel>
  );
}

/** The task that the address names, as `?activity=ID&medium=screen`, comes first, with its home practice. */
export function ActivityCharts({ client, sessions }: { client: Client; sessions: readonly Session[] }): ReactNode {
  const { t } = useWriter();
  const [range, setRange] = useState<DayRange>({});
  const query = useQuery();
  const isNamed = ({ activity, medium }: Task): boolean =>
    activity === query.get('activity') && medium === query.get('medium');
  const [withHome, setWithHome] = useState(() => sessions.some(({ home, tallies }) => home && tallies.some(isNamed)));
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
      {[...tasks.filter(isNamed), ...tasks.filter((task) => !isNamed(task))].map((task) => (
        <ActivityChart key={`${task.activity} ${task.medium} ${task.hand}`} task={task} />
      ))}
    </Panels>
  );
}
