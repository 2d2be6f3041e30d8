import { useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { changedFields, type TextEdit } from '../../storage/change';
import type { GoalParts } from '../../storage/goal';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import { goals } from '../../storage/shelves';
import type { Stamp } from '../../storage/stamp';
import { timingOf } from '../../storage/tally';
import { useStored } from '../../storage/useStored';
import { goTo, readQuery } from '../../ui/address';
import { Target } from '../../ui/input/Target';
import { KeepTyped } from '../../ui/KeepTyped';
import { Row } from '../../ui/Page';
import { useDraft } from '../lock/useDraft';
import { WithClient } from '../workspace/WithClient';
import { useWriter } from '../wording/useWriter';
import { clientAddress } from '../workspace/addresses';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { Desk } from '../workspace/Desk';
import { Missing } from '../workspace/Missing';
import { Panel, Panels } from '../workspace/Panel';
import { Rivals, useSavedText } from '../workspace/SavedText';
import { TextBox } from '../workspace/TextBox';
import { formOf, goalOf, linkedGoal, type GoalForm } from './goalForm';
import { CriterionFields, SessionFields, TaskFields } from './GoalFormFields';
import { goalSentence } from '../wording/goalText';
import { useTask } from '../workspace/useTask';

function GoalEditor({ client, saved }: { client: Client; saved: Goal | null }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [blank] = useState(() => ({ ...linkedGoal(readQuery()), timing: timingOf(client.settings.input ?? 'touch') }));
  // Only what was changed here is kept, so every other field follows the stored goal.
  const [changes, setChanges] = useDraft<Partial<GoalForm>>('goal', {});
  const [wordedFrom, setWordedFrom] = useDraft<Stamp[] | undefined>('goal worded from', undefined);
  const writeWording = async (edit: TextEdit): Promise<unknown> => saved && goals.writeText(saved, edit);
  const wording = useSavedText<'wording'>(saved ?? blank, 'wording', writeWording);
  const stored = { ...(saved ?? blank), wording: wording.stored };
  const form = { ...formOf(stored), ...changes };
  const goal = goalOf(form);
  const back = clientAddress(client.id);
  const leave = (): void => goTo(back, { replace: true });

  function setForm(next: GoalForm): void {
    if (next.wording !== form.wording) setWordedFrom(wordedFrom ?? wording.from);
    setChanges({ ...changes, ...changedFields(form, next) });
  }

  const save = useTask(async () => {
    if (!goal) return;
    const parts = changedFields<GoalParts>(stored, { ...goal, wording: stored.wording });
    const kept = await (saved ? goals.update(saved.id, parts) : goals.save({ ...goal, clientId: client.id }));
    if (!kept) return;
    if (wordedFrom) await writeWording({ field: 'wording', text: goal.wording, from: wordedFrom });
    leave();
  });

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
          {!wordedFrom && <Rivals saved={wording} />}
          <Row>
            <Target look="accent" disabled={!goal} onActivate={save}>
              {t('clinic.goalForm.save')}
            </Target>
            {form.wording !== undefined && (
              <ConfirmButton
                label={t('clinic.goalForm.reword')}
                question={t('clinic.goalForm.rewordQuestion')}
                onConfirm={async () => setForm({ ...form, wording: undefined })}
              />
            )}
            {saved && (
              <ConfirmButton
                icon="trash"
                label={t('clinic.goalForm.delete')}
                question={t('clinic.goalForm.deleteQuestion')}
                onConfirm={() => goals.remove(saved.id).then((done) => done && leave())}
              />
            )}
          </Row>
        </Panel>
      </Panels>
      <KeepTyped when={Object.keys(changedFields(formOf(stored), form)).length > 0} />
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
