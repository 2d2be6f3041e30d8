import { useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { goalsOfStep } from '../../session/ownTally';
import { canPlay, usualStep } from '../../session/steps';
import { isDeleted } from '../../storage/deleting';
import { isOwn } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import type { Changes } from '../../storage/records/fields';
import type { Plan, PlanStep } from '../../storage/records/plan';
import { plans } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { goTo } from '../../ui/address';
import { Icon, type IconName } from '../../ui/art/Icon';
import { announce } from '../../ui/input/announce';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { stepName } from '../wording/stepWords';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { Desk } from '../workspace/Desk';
import { Missing } from '../workspace/Missing';
import { NameField } from '../workspace/NameField';
import { Aside, Panel, Panels } from '../workspace/Panel';
import { plansAddress } from '../workspace/addresses';
import { StepLine } from './PlanCard';
import styles from './plans.module.css';
import { useOwnGoals } from '../session/ownGoals';
import { StepPicker } from '../session/StepPicker';
import { StartButton } from '../session/StartButton';
import { StepDialog } from './StepDialog';
import {
  addStep,
  changeStep,
  moveStep,
  removeStep,
  repeatStep,
  restoreStep,
  rowsOf,
  type Row,
  type StepEdit,
} from './stepEdits';

const LONGEST_ID = 100;

/** Every change is saved as it is made, since the workspace may lock at any time. */
function PlanEditor({ id, saved, client }: { id: string; saved: Plan | null; client?: Client }): ReactNode {
  const { t } = useWords();
  const goals = useOwnGoals(client?.id);
  const [editing, setEditing] = useState<Row>();
  /** The steps that were removed on this visit, which can be put back, last first. */
  const [removed, setRemoved] = useState<{ row: Row; at: number }[]>([]);
  const [lastRemoved] = removed;
  const untitled = t('session.plans.untitled');
  const blank = { clientId: client?.id, name: untitled, steps: [] };
  const { name: planName, steps } = saved ?? blank;
  const rows = rowsOf(saved ?? blank);
  const back = plansAddress(client?.id);
  const change = (changes: Changes<Plan>): Promise<unknown> => plans.update(id, changes, blank);

  function add(activity: string): void {
    const step = usualStep(activity, client);
    void change(addStep(step));
    announce(t('session.plans.added', { name: stepName(t, step, goals) }));
  }

  function remove(row: Row, at: number): void {
    void change(removeStep(row.id));
    setRemoved([{ row, at }, ...removed]);
  }

  function putBack({ row, at }: { row: Row; at: number }): void {
    void change(restoreStep(row, at));
    setRemoved(removed.slice(1));
  }

  const edit = (stepEdit: StepEdit) => (): void => void change(stepEdit);

  function tool(icon: IconName, word: 'up' | 'down' | 'twice' | 'remove', step: PlanStep, act?: () => void): ReactNode {
    const label = t(`session.plans.${word}`, { name: stepName(t, step, goals) });
    return (
      <Target label={label} title={label} disabled={!act} onActivate={() => act?.()}>
        <Icon name={icon} />
      </Target>
    );
  }

  const actions = (
    <>
      {saved && (
        <ConfirmButton
          icon="trash"
          label={t('session.plans.delete')}
          question={t('session.plans.deleteQuestion', { name: planName })}
          onConfirm={() => plans.remove(id).then((done) => done && goTo(back, { replace: true }))}
        />
      )}
      {client && <StartButton parts={[{ client, steps, planId: id, planName }]} />}
    </>
  );
  return (
    <Desk title={planName} subtitle={client?.name ?? t('session.plans.shared')} back={back} actions={actions}>
      <Panels>
        <Panel title={t('session.plans.steps')} hint={t('session.plans.savesItself')}>
          <NameField
            label={t('session.plans.name')}
            name={planName === untitled ? '' : planName}
            save={(name) => change({ name: name || untitled })}
          />
          {steps.length === 0 && <Aside>{t('session.plans.empty')}</Aside>}
          <ol className={styles.rows}>
            {rows.map(({ id: stepId, step }, at) => (
              <li key={stepId}>
                {isOwn(step) ? (
                  <div className={styles.open}>
                    <StepLine step={step} client={client} goals={goals} />
                  </div>
                ) : (
                  <Target className={styles.open} onActivate={() => setEditing({ id: stepId, step })}>
                    <StepLine step={step} client={client} />
                    <Icon name="dials" />
                  </Target>
                )}
                <div className={styles.tools}>
                  {tool('up', 'up', step, at > 0 ? edit(moveStep(stepId, -1)) : undefined)}
                  {tool('down', 'down', step, at + 1 < steps.length ? edit(moveStep(stepId, 1)) : undefined)}
                  {tool('copy', 'twice', step, edit(repeatStep(stepId)))}
                  {tool('trash', 'remove', step, () => remove({ id: stepId, step }, at))}
                </div>
                {client && !canPlay(step, client) && <Aside>{t('runner.needsColor')}</Aside>}
                {client && goals && isOwn(step) && goalsOfStep(step, goals).length === 0 && (
                  <Aside>{t('tally.leftOut')}</Aside>
                )}
              </li>
            ))}
          </ol>
          {lastRemoved && (
            <Target onActivate={() => putBack(lastRemoved)}>
              <Icon name="undo" />
              {t('session.plans.putBack', { name: stepName(t, lastRemoved.row.step, goals) })}
            </Target>
          )}
        </Panel>
        <Panel title={t('session.plans.add')}>
          {goals && <StepPicker goals={!client || goals.length > 0 ? goals : undefined} onPick={add} />}
        </Panel>
      </Panels>
      {editing && (
        <StepDialog
          step={editing.step}
          client={client}
          onClose={() => setEditing(undefined)}
          onSave={(step) => {
            void change(changeStep(editing, step));
            setEditing(undefined);
          }}
        />
      )}
    </Desk>
  );
}

/** The plan that the address names. A plan that is not stored yet is stored at its first change. */
export function PlanScreen({ client }: { client?: Client }): ReactNode {
  const { planId = '' } = useParams();
  const read = useStored(async () => ({ saved: await plans.get(planId), deleted: await isDeleted(planId) }), [planId]);
  if (!read) return null;
  const { saved, deleted } = read;
  if (deleted || planId.length > LONGEST_ID || (saved && saved.clientId !== client?.id)) return <Missing />;
  return <PlanEditor key={planId} id={planId} saved={saved} client={client} />;
}
