import type { ReactNode } from 'react';
import { isOwn } from '../../storage/item';
import { TaskMap } from '../charts/SearchPanel';
import type { Tallied } from '../measures/conditions';
import type { Standing } from '../measures/goal';
import type { TaskResult } from '../measures/taskResults';
import { headline, ownName } from '../notes/headlines';
import { taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { Panel } from '../workspace/Panel';
import styles from './summary.module.css';

/** The figures are what she looks for, so they stand out from the name that they follow. */
function Headline({ name, text }: { name: string; text: string }): ReactNode {
  const isNamed = text.startsWith(`${name}: `);
  const said = isNamed ? text.slice(name.length + 2) : text;
  const end = /\.( |$)/.exec(said)?.index ?? said.length;
  return (
    <p>
      {isNamed && (
        <>
          <bdi>{name}</bdi>:{' '}
        </>
      )}
      <strong>{said.slice(0, end + 1)}</strong>
      {said.slice(end + 1)}
    </p>
  );
}

/** Each task's main finding, with the map of a search under its own. */
export function ResultsPanel({
  session,
  results,
  standings,
}: {
  session: Tallied;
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
          <Headline
            name={isOwn(result) ? ownName(writer, result, standings) : taskName(writer, result)}
            text={headline(writer, result, standings, session)}
          />
          {result.search && <TaskMap search={result.search} />}
        </div>
      ))}
    </Panel>
  );
}
