import type { ReactNode } from 'react';
import { TaskMap } from '../charts/SearchPanel';
import type { Standing } from '../measures/goal';
import type { TaskResult } from '../measures/taskResults';
import { headline } from '../notes/headlines';
import { useWriter } from '../wording/useWriter';
import { Panel } from '../workspace/Panel';
import styles from './summary.module.css';

/** Each task's main finding, with the map of a search under its own. */
export function ResultsPanel({
  results,
  standings,
}: {
  results: readonly TaskResult[];
  standings: readonly Standing[];
}): ReactNode {
  const writer = useWriter();
  return (
    <Panel
      wide={!results.some(({ search }) => search)}
      title={writer.t('clinic.summary.findings', { count: results.length })}
    >
      {results.map((result, index) => (
        <div key={index} className={styles.result} data-search={result.search && ''}>
          <p dir="auto">{headline(writer, result, standings)}</p>
          {result.search && <TaskMap search={result.search} />}
        </div>
      ))}
    </Panel>
  );
}
