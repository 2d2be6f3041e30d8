import { useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { findActivity } from '../../activities/catalog';
import type { Activity } from '../../activities/contract';
import { STRANDS } from '../../activities/ids';
import { activityAbout, activityName, levelName } from '../../activities/naming';
import { canFindLevel } from '../../activities/run/finding';
import { LevelPicture } from '../../activities/runner/LevelPicture';
import { SKILLS, type Skill } from '../../activities/skills';
import { ladderOf as ladderOfStrand, milestoneOf } from '../../path/milestones';
import { findingStep, ownLevel, stepAt } from '../../session/steps';
import type { Client } from '../../storage/records/client';
import type { PlanStep } from '../../storage/records/plan';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { menuName, taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { goalAddress, skillsAddress } from '../workspace/addresses';
import { Desk } from '../workspace/Desk';
import { GoButton } from '../workspace/GoButton';
import { Missing } from '../workspace/Missing';
import { StepPicture } from '../workspace/StepPicture';
import { ladderOf, stepsFor } from './bySkill';
import { LevelDialog } from './LevelDialog';
import styles from './skills.module.css';

interface CardsProps {
  client?: Client;
  onPick(step: PlanStep): void;
}

function Levels({ ladder, client, onPick }: CardsProps & { ladder: Activity }): ReactNode {
  const { t } = useWords();
  const own = client && ownLevel(ladder, client);
  return ladder.levels.map((dials, at) => {
    const level = at + 1;
    const milestone = milestoneOf({ activity: ladder.id, dials });
    return (
      <Target
        key={level}
        className={styles.card}
        data-own={level === own || undefined}
        onActivate={() => onPick(stepAt(ladder, level))}
      >
        <LevelPicture activity={ladder} level={level} />
        <span className={styles.caption}>
          <span className={styles.number}>{level}</span>{' '}
          <span className={styles.words}>
            {levelName(t, ladder.id, level)}
            {milestone && <small>{t('skills.path.milestone')}</small>}
            {level === own && <small>{t('skills.startsHere')}</small>}
          </span>
        </span>
      </Target>
    );
  });
}

function Activities({ skill, client, onPick }: CardsProps & { skill: Skill }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  return stepsFor(skill, client).map((step) => {
    const { level = 1 } = step;
    const activity = findActivity(step.activity);
    return (
      <Target key={step.activity} className={styles.card} onActivate={() => onPick(step)}>
        {activity ? <LevelPicture activity={activity} level={level} /> : <StepPicture activity={step.activity} />}
        <span className={styles.words}>
          {step.medium === 'tiles' ? taskName(writer, step) : menuName(writer, step.activity)}
          <small>
            {activity ? `${t('runner.level', { level })} · ${levelName(t, activity.id, level)}` : t('skills.game')}
          </small>
        </span>
      </Target>
    );
  });
}

/** One skill or strand: its ladder in pictures, or else the activities that work on it. */
export function SkillScreen({ client }: { client?: Client }): ReactNode {
  const { t } = useWords();
  const named = useParams().skill?.toLowerCase();
  const [picked, setPicked] = useState<PlanStep>();
  const skill = SKILLS.find((known) => known === named);
  const strand = STRANDS.find((known) => known === named);
  const ladder = skill ? ladderOf(skill) : strand && ladderOfStrand({ strand });
  const title = skill ? t(`runner.skills.${skill}`) : ladder && activityName(t, ladder.id);
  if (!title) return <Missing />;
  return (
    <Desk
      title={title}
      subtitle={client?.name}
      back={skillsAddress(client?.id)}
      actions={
        ladder && (
          <>
            {client && (
              <GoButton
                to={`${goalAddress(client.id)}?activity=${ladder.id}&level=${ownLevel(ladder, client)}`}
                icon="plus"
              >
                {t('clinic.progress.setGoal')}
              </GoButton>
            )}
            {canFindLevel(ladder) && (
              <Target
                look={client?.levels[ladder.id] ? 'button' : 'accent'}
                onActivate={() => setPicked(findingStep(ladder.id))}
              >
                <Icon name="search" />
                {t('skills.find')}
              </Target>
            )}
          </>
        )
      }
    >
      <p>{ladder ? `${activityAbout(t, ladder.id)} ${t('skills.tapLevel')}` : t('skills.tapActivity')}</p>
      <div className={styles.levels}>
        {ladder ? (
          <Levels ladder={ladder} client={client} onPick={setPicked} />
        ) : (
          skill && <Activities skill={skill} client={client} onPick={setPicked} />
        )}
      </div>
      {picked && <LevelDialog step={picked} client={client} onClose={() => setPicked(undefined)} />}
    </Desk>
  );
}
