import type { ReactNode } from 'react';
import type { Activity } from '../../activities/contract';
import { LADDER_IDS, LADDER_SKILLS, STRAND_IDS, STRANDS } from '../../activities/ids';
import { activityName } from '../../activities/naming';
import { OTHER_SKILLS } from '../../activities/skills';
import { ownLevel } from '../../session/steps';
import type { Client } from '../../storage/records/client';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { StartPathButton } from '../session/StartPathButton';
import { dotted } from '../wording/sentences';
import { clientAddress, skillAddress } from '../workspace/addresses';
import { Desk } from '../workspace/Desk';
import { GoButton } from '../workspace/GoButton';
import { Panel } from '../workspace/Panel';
import { StepPicture } from '../workspace/StepPicture';
import { ladderOf } from './bySkill';
import styles from './skills.module.css';

/** Every skill: those with a ladder by picture, then the others, and the path's strands. */
export function SkillsScreen({ client }: { client?: Client }): ReactNode {
  const { t } = useWords();
  return (
    <Desk
      title={t('clinic.skills.title')}
      subtitle={dotted([client?.name, t('skills.pick')])}
      back={client && clientAddress(client.id)}
    >
      <div className={styles.skills}>
        {LADDER_SKILLS.map((skill) => (
          <GoButton key={skill} to={skillAddress(skill, client?.id)} className={styles.card}>
            <StepPicture activity={LADDER_IDS[skill]} />
            <span className={styles.words}>
              {t(`runner.skills.${skill}`)}
              {client?.levels[LADDER_IDS[skill]] && (
                <small>{t('runner.level', { level: ownLevel(ladderOf(skill) as Activity, client) })}</small>
              )}
            </span>
          </GoButton>
        ))}
      </div>
      <Panel title={t('skills.others')} hint={t('skills.othersHint')}>
        <Row>
          {OTHER_SKILLS.map((skill) => (
            <GoButton key={skill} to={skillAddress(skill, client?.id)}>
              {t(`runner.skills.${skill}`)}
            </GoButton>
          ))}
        </Row>
      </Panel>
      <Panel title={t('skills.path.strands')} hint={t('skills.path.hint')}>
        <Row>
          {STRANDS.map((strand) => (
            <GoButton key={strand} to={skillAddress(strand, client?.id)}>
              {activityName(t, STRAND_IDS[strand])}
            </GoButton>
          ))}
          {client && <StartPathButton client={client} />}
        </Row>
      </Panel>
    </Desk>
  );
}
