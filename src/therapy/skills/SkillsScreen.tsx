import { useState, type ReactNode } from 'react';
import { activityAbout } from '../../activities/naming';
import { SKILLS, type Skill } from '../../activities/skills';
import { GAME } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import { Select } from '../../ui/fields/Options';
import { WithClient } from '../workspace/WithClient';
import { StepPicture } from '../workspace/StepPicture';
import type { Task } from '../measures/conditions';
import { taskName } from '../wording/names';
import { useWriter } from '../wording/useWriter';
import { clientAddress } from '../workspace/addresses';
import { Desk } from '../workspace/Desk';
import { GoButton } from '../workspace/GoButton';
import { Fields, Panel, Panels } from '../workspace/Panel';
import { tasksFor } from './bySkill';
import styles from './skills.module.css';

function addressOf({ activity, medium }: Task, client?: Client): string {
  if (client) return `${clientAddress(client.id, 'start')}?${new URLSearchParams({ activity, medium })}`;
  return activity === GAME ? '/new-game' : `/activity/${activity}`;
}

/** With a client, choosing an activity starts a session. With no client, the activity opens to be tried out. */
export function SkillsScreen({ client }: { client?: Client }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [only, setOnly] = useState<Skill | null>(null);
  const skills = SKILLS.map((skill) => ({ value: skill, label: t(`runner.skills.${skill}`) }));
  return (
    <Desk
      title={t('clinic.skills.title')}
      subtitle={client ? `${client.name} · ${t('clinic.skills.starts')}` : t('clinic.skills.tries')}
      back={client && clientAddress(client.id)}
    >
      <Fields>
        <Select
          label={t('clinic.skills.skill')}
          value={only}
          options={[{ value: null, label: t('clinic.skills.all') }, ...skills]}
          onChange={setOnly}
        />
      </Fields>
      <Panels>
        {skills
          .filter(({ value }) => only === null || value === only)
          .map(({ value, label }) => (
            <Panel key={value} title={label}>
              <div className={styles.tasks}>
                {tasksFor(value).map((task) => (
                  <GoButton
                    key={task.activity}
                    to={addressOf(task, client)}
                    className={styles.task}
                    disabled={!client && task.medium === 'tiles'}
                  >
                    <span className={styles.picture}>
                      <StepPicture activity={task.activity} />
                    </span>
                    <span>
                      {taskName(writer, task)}
                      {only && (
                        <small>
                          {task.activity === GAME ? t('clinic.skills.game') : activityAbout(t, task.activity)}
                        </small>
                      )}
                    </span>
                  </GoButton>
                ))}
              </div>
            </Panel>
          ))}
      </Panels>
    </Desk>
  );
}

export function ClientSkillsScreen(): ReactNode {
  return <WithClient>{(client) => <SkillsScreen client={client} />}</WithClient>;
}
