import { Fragment, useState, type ReactNode } from 'react';
import { ACTIVITY_IDS, LADDER_IDS, partsOfId, STRAND_IDS } from '../../activities/ids';
import { GAME, PATH } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import type { PlanStep } from '../../storage/records/plan';
import { sessionsOf } from '../../storage/sessions';
import { plans } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Dialog } from '../../ui/Dialog';
import { Toggle } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { usualStep } from '../../session/steps';
import { lastPlan } from '../session/starting';
import { assign, openHandout, stepsForHome } from './assigning';
import styles from './practice.module.css';
import { SendHomeButton } from './SendHomeButton';
import { stepName } from '../wording/stepWords';
import { useTask } from '../workspace/useTask';

/** What can be sent by itself, under the key of its heading. */
const GROUPS = [
  [
    'practice.assign.activities',
    [...ACTIVITY_IDS, GAME, ...Object.values(LADDER_IDS).filter((id) => partsOfId(id).ladder)],
  ],
  ['skills.path.group', [PATH, ...Object.values(STRAND_IDS)]],
] as const;

/** The usual step of each, at the client's level. */
function singleSteps(client: Client, ids: readonly string[]): PlanStep[] {
  const steps = ids.map((id) => usualStep(id, client));
  return stepsForHome(client, steps);
}

export function AssignDialog({ client, onClose }: { client: Client; onClose(): void }): ReactNode {
  const { t } = useWords();
  const [chosen, setChosen] = useState<PlanStep[]>([]);
  const saved = useStored(() => plans.all(), []);
  const sessions = useStored(() => sessionsOf(client.id), [client.id]);
  const send = useTask((steps: readonly PlanStep[]) => assign(client, steps).then(openHandout));
  if (!saved || !sessions) return null;

  const last = lastPlan(sessions, saved, client);
  const offered = [
    { id: 'last', name: t('practice.assign.last'), steps: last?.steps ?? [] },
    ...saved.filter((plan) => (plan.clientId ?? client.id) === client.id),
  ].filter(({ steps }) => stepsForHome(client, steps).length > 0);

  return (
    <Dialog
      wide
      title={t('practice.assign.title')}
      onClose={onClose}
      unsaved={chosen.length > 0}
      actions={
        <>
          <Target onActivate={onClose}>{t('common.cancel')}</Target>
          <SendHomeButton client={client} steps={chosen} />
        </>
      }
    >
      <p>{t('practice.assign.about')}</p>
      {offered.length > 0 && <h3>{t('practice.assign.plans')}</h3>}
      {offered.map(({ id, name, steps }) => (
        <Target key={id} className={styles.choice} onActivate={() => send(steps)}>
          <bdi>{name}</bdi>
          <span>
            {stepsForHome(client, steps)
              .map((step) => stepName(t, step))
              .join(', ')}
          </span>
        </Target>
      ))}
      {GROUPS.map(([heading, ids]) => (
        <Fragment key={heading}>
          <h3>{t(heading)}</h3>
          <div className={styles.toggles}>
            {singleSteps(client, ids).map((step) => {
              const others = chosen.filter(({ activity }) => activity !== step.activity);
              return (
                <Toggle
                  key={step.activity}
                  label={stepName(t, step)}
                  on={others.length < chosen.length}
                  onChange={(on) => setChosen(on ? [...others, step] : others)}
                />
              );
            })}
          </div>
        </Fragment>
      ))}
    </Dialog>
  );
}
