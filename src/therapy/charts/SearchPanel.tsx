import { useState, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import type { Block } from '../measures/blocks';
import { QUARTERS, type Search, type SearchBoard } from '../measures/search';
import { levelText, taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import type { Writer } from '../wording/writer';
import { Aside, Panel } from '../workspace/Panel';
import { DataTable } from '../workspace/DataTable';
import styles from './charts.module.css';
import { SearchMap } from './SearchMap';

function pathText({ t, number }: Writer, { pathMeasures, revisits }: SearchBoard): string {
  if (typeof pathMeasures === 'string') return t(`clinic.search.${pathMeasures}`, { revisits });
  const bestR = pathMeasures.bestR === undefined ? '–' : number(pathMeasures.bestR, 3);
  return t('clinic.search.path', { bestR, crossings: pathMeasures.crossings, revisits });
}

function Figures({ search }: { search: Search }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const areas = [
    ...(['left', 'middle', 'right'] as const).map((side) => ({
      name: t(`clinic.search.areas.${side}`),
      ...search.sides[side],
    })),
    ...QUARTERS.map((quarter) => ({ name: t(`clinic.search.areas.${quarter}`), ...search.quarters[quarter] })),
  ];
  return (
    <div className={styles.figures}>
      <DataTable
        label={t('clinic.search.quarters')}
        columns={[
          t('clinic.search.quarters'),
          t('clinic.search.found'),
          t('clinic.outcomes.cued'),
          t('clinic.outcomes.missed'),
        ]}
        rows={areas
          .filter(({ targets }) => targets > 0)
          .map((area) => [area.name, area.independent, area.cued, area.missed])}
      />
      {search.center !== undefined && <p>{t('clinic.search.center', { value: writer.number(search.center, 3) })}</p>}
      {search.boards.map((board, index) => (
        <Aside key={index}>
          {t('clinic.search.board', { number: index + 1, boards: search.boards.length })}
          {board.incomplete && ` (${t('clinic.search.incomplete')})`}: {pathText(writer, board)}
        </Aside>
      ))}
    </div>
  );
}

interface SearchPanelProps {
  block: Block;
  day: string;
  home?: boolean;
  detailed?: boolean;
}

/** Where the targets of a session's find-all boards lay, and how they were found. A block with no search shows nothing. */
export function SearchPanel({ block, day, home, detailed }: SearchPanelProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [shown, setShown] = useState(0);
  const { search } = block;
  const traced = search?.boards[shown] ?? search?.boards[0];
  if (!search || !traced) return null;

  const { boards } = search;
  const about = [taskName(writer, block), home && t('clinic.note.home'), levelText(writer, block), writer.day(day)];

  const sides = (['left', 'right'] as const).map((side) => {
    const { missed, cued, targets } = search.sides[side];
    const text = t(`clinic.search.${side}`, { missed, targets });
    return cued > 0 ? `${text}, ${t('clinic.note.cued', { count: cued })}` : text;
  });

  return (
    <Panel wide={detailed} title={t('clinic.search.title')}>
      <div className={styles.about}>
        <p>{about.filter(Boolean).join(', ')}</p>
        {boards.length > 1 && (
          <Target onActivate={() => setShown((shown + 1) % boards.length)}>
            {t('clinic.search.pathOf', { number: shown + 1, boards: boards.length })}
            <Icon name="next" />
          </Target>
        )}
      </div>
      <div className={styles.beside}>
        <SearchMap boards={boards} traced={traced} label={sides.join('. ')}>
          <div className={styles.sides}>
            {sides.map((side) => (
              <strong key={side}>{side}</strong>
            ))}
          </div>
          {boards.length > 1 && <p className={styles.pooled}>{t('clinic.search.pooled', { boards: boards.length })}</p>}
        </SearchMap>
        {detailed && <Figures search={search} />}
      </div>
    </Panel>
  );
}
