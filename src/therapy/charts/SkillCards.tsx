import type { ReactNode } from 'react';
import { chartedLevel, latestRung, type SkillHistory } from '../measures/skillHistory';
import { skillName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { LevelLegend, SmallLevelChart } from './LevelChart';
import styles from './SkillCards.module.css';

interface SkillCardsProps {
  histories: readonly SkillHistory[];
  /** What goes under each skill's chart. */
  children?(history: SkillHistory): ReactNode;
}

/** A card for each skill, with its latest level and a small chart of its level by session. */
export function SkillCards({ histories, children }: SkillCardsProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  return (
    <>
      <ul className={styles.cards}>
        {histories.map((history) => {
          const { skill, medium, top, rungs } = history;
          const name = skillName(writer, skill);
          const latest = latestRung(history);
          const level = chartedLevel(latest);
          const standing = latest.main.level === null ? 'clinic.progress.likeLevelOf' : 'clinic.progress.levelOf';
          return (
            <li key={`${skill} ${medium}`} className={styles.card}>
              <div className={styles.heading}>
                <h3>{medium === 'tiles' ? t('clinic.task.withTiles', { name }) : name}</h3>
                {level !== undefined && <strong>{t(standing, { level, top })}</strong>}
              </div>
              <SmallLevelChart rungs={rungs} top={top} />
              {children?.(history)}
            </li>
          );
        })}
      </ul>
      <LevelLegend rungs={histories.flatMap(({ rungs }) => rungs)} />
    </>
  );
}
