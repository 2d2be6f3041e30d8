import { useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import { goals } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { goTo } from '../../ui/address';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { WithClient } from '../workspace/WithClient';
import { useWriter } from '../wording/useWriter';
import { clientAddress } from '../workspace/addresses';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { Desk } from '../workspace/Desk';
import { Missing } from '../workspace/Missing';
import { Panel, Panels } from '../workspace/Panel';
import { TextBox } from '../workspace/TextBox';
import { formOf, goalOf, newGoal } from './goalForm';
import { CriterionFields, SessionFields, TaskFields } from './GoalFormFields';
import { goalSentence } from '../wording/goalText';

function GoalEditor({ client, saved }: { client: Client; saved: Goal | null }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [form, setForm] = useState(() => formOf(saved ?? newGoal()));
  const [saving, setSaving] = useState(false);
  const goal = goalOf(form);
  const back = clientAddress(client.id);
  const leave = (): void => goTo(back, { replace: true });

  async function save(): Promise<void> {
    if (!goal) return;
    setSaving(true);
    if (await goals.save({ ...goal, id: saved?.id, clientId: client.id })) leave();
    else setSaving(false);
  }

  return (
    <Desk title={t(saved ? 'clinic.goal.edit' : 'clinic.goal.add')} subtitle={client.name} back={back}>
      <Panels>
        <TaskFields form={form} onChange={setForm} />
        <CriterionFields form={form} onChange={setForm} />
        <SessionFields form={form} onChange={setForm} />
        <Panel
          wide
          title={t('clinic.goalForm.wording')}
          hint={t(form.wording === undefined ? 'clinic.goalForm.wordingFollows' : 'clinic.goalForm.wordingOwn')}
        >
          <TextBox
            hideLabel
            label={t('clinic.goalForm.wording')}
            text={form.wording ?? (goal ? goalSentence(writer, goal, client.name) : '')}
            onChange={(wording) => setForm({ ...form, wording })}
          />
          <Row>
            <Target look="accent" disabled={!goal || saving} onActivate={() => void save()}>
              {t('clinic.goalForm.save')}
            </Target>
            {form.wording !== undefined && (
              <Target onActivate={() => setForm({ ...form, wording: undefined })}>{t('clinic.goalForm.reword')}</Target>
            )}
            {saved && (
              <ConfirmButton
                icon="trash"
                label={t('clinic.goalForm.delete')}
                question={t('clinic.goalForm.deleteQuestion')}
                onConfirm={() => goals.remove(saved.id).then(leave)}
              />
            )}
          </Row>
        </Panel>
      </Panels>
    </Desk>
  );
}

export function GoalScreen(): ReactNode {
  const { clientId, goalId = 'new' } = useParams();
  const saved = useStored(() => goals.get(goalId), [goalId]);
  if (saved === undefined) return null;
  if (goalId !== 'new' && saved?.clientId !== clientId) return <Missing />;
  return <WithClient>{(client) => <GoalEditor key={goalId} client={client} saved={saved} />}</WithClient>;
}
