import { useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import type { Client } from '../../storage/records/client';
import type { Plan, PlanStep } from '../../storage/records/plan';
import { plans } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { goTo } from '../../ui/address';
import { Icon, type IconName } from '../../ui/art/Icon';
import { TextField } from '../../ui/fields/TextField';
import { announce } from '../../ui/input/announce';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { stepName } from '../wording/stepWords';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { Desk } from '../workspace/Desk';
import { Missing } from '../workspace/Missing';
import { Aside, Panel, Panels } from '../workspace/Panel';
import { plansAddress } from '../workspace/addresses';
import { StepLine } from './PlanCard';
import styles from './plans.module.css';
import { StartButton } from '../session/StartButton';
import { StepDialog } from './StepDialog';
import { StepPicker } from './StepPicker';
import { canPlay, moved, usualStep, without } from '../../session/steps';

const LONGEST_ID = 100;

function PlanEditor({ id, saved, client }: { id: string; saved: Plan | null; client?: Client }): ReactNode {
  const { t } = useWords();
  const [draft, setDraft] = useState({ name: saved?.name ?? '', steps: saved?.steps ?? [] });
  const [editing, setEditing] = useState<number>();
  const { steps } = draft;
  const nameOr = (name: string): string => name.trim() || t('session.plans.untitled');
  const planName = nameOr(draft.name);
  const back = plansAddress(client?.id);
  const edited = editing === undefined ? undefined : steps[editing];

  // Saved at every change, since the workspace may lock at any time.
  function change(changes: Partial<typeof draft>): void {
    const next = { ...draft, ...changes };
    setDraft(next);
    void plans.save({ id, clientId: client?.id, name: nameOr(next.name), steps: next.steps });
  }

  function add(activity: string): void {
    const step = usualStep(activity, client);
    change({ steps: [...steps, step] });
    announce(t('session.plans.added', { name: stepName(t, step) }));
  }

  function tool(
    icon: IconName,
    word: 'up' | 'down' | 'twice' | 'remove',
    step: PlanStep,
    next?: PlanStep[],
  ): ReactNode {
    const label = t(`session.plans.${word}`, { name: stepName(t, step) });
    return (
      <Target label={label} title={label} disabled={!next} onActivate={() => next && change({ steps: next })}>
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
          onConfirm={() => plans.remove(id).then(() => goTo(back, { replace: true }))}
        />
      )}
      {client && <StartButton parts={[{ client, steps, planId: id, planName }]} />}
    </>
  );
  return (
    <Desk title={planName} subtitle={client?.name ?? t('session.plans.shared')} back={back} actions={actions}>
      <Panels>
        <Panel title={t('session.plans.steps')} hint={t('session.plans.savesItself')}>
          <TextField
            label={t('session.plans.name')}
            maxLength={80}
            value={draft.name}
            onChange={(name) => change({ name })}
          />
          {steps.length === 0 && <Aside>{t('session.plans.empty')}</Aside>}
          <ol className={styles.rows}>
            {steps.map((step, at) => (
              <li key={at}>
                <Target className={styles.open} onActivate={() => setEditing(at)}>
                  <StepLine step={step} client={client} />
                  <Icon name="dials" />
                </Target>
                <div className={styles.tools}>
                  {tool('up', 'up', step, at > 0 ? moved(steps, at, at - 1) : undefined)}
                  {tool('down', 'down', step, at + 1 < steps.length ? moved(steps, at, at + 1) : undefined)}
                  {tool('copy', 'twice', step, [...steps.slice(0, at + 1), ...steps.slice(at)])}
                  {tool('trash', 'remove', step, without(steps, at))}
                </div>
                {client && !canPlay(step, client) && <Aside>{t('runner.needsColor')}</Aside>}
              </li>
            ))}
          </ol>
        </Panel>
        <Panel title={t('session.plans.add')}>
          <StepPicker onPick={add} />
        </Panel>
      </Panels>
      {edited && (
        <StepDialog
          step={edited}
          client={client}
          onClose={() => setEditing(undefined)}
          onSave={(step) => {
            change({ steps: steps.map((old, at) => (at === editing ? step : old)) });
            setEditing(undefined);
          }}
        />
      )}
    </Desk>
  );
}

/** The plan that the address names. One that is not stored yet is stored at its first change. */
export function PlanScreen({ client }: { client?: Client }): ReactNode {
  const { planId = '' } = useParams();
  const saved = useStored(() => plans.get(planId), [planId]);
  if (saved === undefined) return null;
  if (planId.length > LONGEST_ID || (saved && saved.clientId !== client?.id)) return <Missing />;
  return <PlanEditor key={planId} id={planId} saved={saved} client={client} />;
}
