import { useState, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { QUARTERS, type Search, type SearchBoard } from '../measures/search';
import type { TaskResult } from '../measures/taskResults';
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
  ].filter(({ targets }) => targets > 0);
  const outcomes = (['cued', 'missed'] as const).filter((outcome) => areas.some((area) => area[outcome] > 0));
  return (
    <div className={styles.figures}>
      <DataTable
        label={t('clinic.search.quarters')}
        columns={[
          t('clinic.search.quarters'),
          t('clinic.search.found'),
          ...outcomes.map((outcome) => t(`clinic.outcomes.${outcome}`)),
        ]}
        rows={areas.map((area) => [area.name, area.independent, ...outcomes.map((outcome) => area[outcome])])}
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

/** Finds by area and the measures of the path, folded away until they are wanted. */
export function SearchFigures({ search }: { search: Search }): ReactNode {
  const { t } = useWriter();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Row>
        <Target aria-expanded={open} onActivate={() => setOpen(!open)}>
          <Icon name={open ? 'up' : 'down'} />
          {t('clinic.search.measures')}
        </Target>
      </Row>
      {open && <Figures search={search} />}
    </>
  );
}

/** Where the targets of a task's searches lay, and how they were found. */
export function TaskMap({ search }: { search: Search }): ReactNode {
  const { t } = useWriter();
  const [shown, setShown] = useState(0);
  const { boards } = search;
  const traced = boards[shown] ?? boards[0];
  if (!traced) return null;

  const sides = (['left', 'right'] as const).map((side) => {
    const { missed, cued, targets } = search.sides[side];
    // "0 of 9 missed" would read as good news where all nine were pointed out.
    if (missed === 0 && cued > 0) return t(`clinic.search.${side}Cued`, { cued, targets });
    const text = t(`clinic.search.${side}`, { missed, targets });
    return cued > 0 ? `${text}, ${t('clinic.note.cued', { count: cued })}` : text;
  });

  return (
    <div>
      <SearchMap boards={boards} traced={traced} label={sides.join('. ')}>
        <div className={styles.sides}>
          {sides.map((side) => (
            <strong key={side}>{side}</strong>
          ))}
        </div>
      </SearchMap>
      {boards.length > 1 && (
        <div className={styles.about}>
          <Aside>{t('clinic.search.pooled', { boards: boards.length })}</Aside>
          <Target onActivate={() => setShown((shown + 1) % boards.length)}>
            {t('clinic.search.pathOf', { number: shown + 1, boards: boards.length })}
            <Icon name="next" />
          </Target>
        </div>
      )}
    </div>
  );
}

export function SearchPanel({ result, day, home }: { result: TaskResult; day: string; home?: boolean }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { search, blocks } = result;
  if (!search) return null;
  const level = blocks.length > 1 ? t('clinic.note.together', { levels: blocks.length }) : levelText(writer, blocks[0]);
  const about = [taskName(writer, result), home && t('clinic.note.home'), level, writer.day(day)];
  return (
    <Panel title={t('clinic.search.title')}>
      <p>{about.filter(Boolean).join(', ')}</p>
      <TaskMap search={search} />
    </Panel>
  );
}
