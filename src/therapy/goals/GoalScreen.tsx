import { useState, type ReactNode } from 'react';
import { useParams } from 'wouter';
import { changedFields, type TextEdit } from '../../storage/change';
import type { GoalParts } from '../../storage/goal';
import { newId } from '../../storage/id';
import { isOwn } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { goals } from '../../storage/shelves';
import type { Stamp } from '../../storage/stamp';
import { timingOf } from '../../storage/tally';
import { useStored } from '../../storage/useStored';
import { goTo, readQuery } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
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
import { Aside, Panel, Panels } from '../workspace/Panel';
import { Rivals, useSavedText } from '../workspace/SavedText';
import { TextBox } from '../workspace/TextBox';
import { goalProgress } from '../measures/goal';
import { taskName } from '../wording/names';
import type { Writer } from '../wording/writer';
import { localDay } from '../workspace/days';
import { dateProblem, draftOf, goalOfDraft, SCORERS, settledMeasure, unanswered, type GoalDraft } from './goalDraft';
import { linkedGoal } from './goalForm';
import { ScoredBy } from './GoalPanel';
import styles from './goals.module.css';
import { OwnGoalFields } from './OwnGoalFields';
import { ScorerQuestion } from './ScorerQuestion';
import { CriterionFields, SessionFields, TaskFields } from './GoalFormFields';
import { goalSentence, namesItsActivity } from '../wording/goalText';
import { useTask } from '../workspace/useTask';

interface EditorProps {
  client: Client;
  saved: Goal | null;
  sessions: readonly Session[];
}

/** What stops counting if the form is saved as it stands. */
function leftOutText(writer: Writer, { saved, sessions }: EditorProps, form: GoalDraft): string | undefined {
  const { t } = writer;
  if (!saved) return undefined;
  if (!isOwn(saved))
    return form.scorer === 'therapist' ? t('ownGoals.leaves.activity', { task: taskName(writer, saved) }) : undefined;
  const { readings, tooShort } = goalProgress({ ...saved, from: null }, sessions);
  const count = readings.length + tooShort;
  const isChanged = form.scorer === 'activity' || form.ownMeasure !== saved.measure;
  return isChanged && count > 0 ? t('ownGoals.leaves.scores', { count }) : undefined;
}

function GoalEditor(props: EditorProps): ReactNode {
  const { client, saved } = props;
  const writer = useWriter();
  const { t } = writer;
  const [blank] = useState(() => ({ ...linkedGoal(readQuery()), timing: timingOf(client.settings.input ?? 'touch') }));
  const [freshId] = useState(newId);
  const id = saved?.id ?? freshId;
  // Only what was changed here is kept, so every other field follows the stored goal.
  const [changes, setChanges] = useDraft<Partial<GoalDraft>>('goal', {});
  const [wordedFrom, setWordedFrom] = useDraft<Stamp[] | undefined>('goal worded from', undefined);
  const [asking, setAsking] = useState(false);
  const writeWording = async (edit: TextEdit): Promise<unknown> => saved && goals.writeText(saved, edit);
  const wording = useSavedText<'wording'>(saved ?? blank, 'wording', writeWording);
  // Her own new goal gets no date that she did not give it.
  const stored = {
    ...(saved ?? { ...blank, by: changes.scorer === 'therapist' ? null : blank.by }),
    wording: wording.stored,
  };
  const unchanged = draftOf(stored);
  const form = { ...unchanged, ...changes };
  const badDate = dateProblem(form, localDay(), saved?.by);
  const dateText = badDate && t(`clinic.goalForm.${badDate}`);
  const held = goalOfDraft(form, id);
  const goal = badDate ? undefined : held;
  const byActivity = form.scorer === 'activity' && form.activity !== '';
  const isShown = byActivity || form.scorer === 'therapist';
  const back = clientAddress(client.id);
  const leave = (): void => goTo(back, { replace: true });

  function setForm(parts: Partial<GoalDraft>): void {
    const next = { ...form, ...parts };
    if (next.wording !== form.wording) setWordedFrom(wordedFrom ?? wording.from);
    setChanges({ ...changes, ...changedFields(form, next) });
  }

  const save = useTask(async () => {
    if (!goal) return;
    const parts = changedFields<GoalParts>(stored, { ...stored, ...goal, wording: stored.wording });
    const kept = await (saved ? goals.update(id, parts) : goals.save({ ...goal, id, clientId: client.id }));
    if (!kept) return;
    if (wordedFrom) await writeWording({ field: 'wording', text: goal.wording, from: wordedFrom });
    leave();
  });

  const isNewlyWorded = goal?.wording !== stored.wording || goal?.activity !== stored.activity;
  const mayMislead = goal && byActivity && isNewlyWorded && !namesItsActivity(writer, goal);
  const standard = byActivity && held ? goalSentence(writer, held, client.name) : '';
  const wordingBox = (
    <>
      <TextBox
        hideLabel
        label={t('clinic.goalForm.wording')}
        text={form.wording ?? standard}
        onChange={(text) => setForm({ wording: text })}
      />
      {!wordedFrom && <Rivals saved={wording} />}
    </>
  );
  const lacking = unanswered(form);
  const leftOut = leftOutText(writer, props, form);
  const isMeasureChosen = changes.ownMeasure !== undefined;
  // Saying who scores a new goal is no work to be lost.
  const typed = changedFields(unchanged, { ...form, ...(!saved && { scorer: unchanged.scorer }) });

  return (
    <Desk title={t(saved ? 'clinic.goal.edit' : 'clinic.goal.add')} subtitle={client.name} back={back}>
      <Panels>
        <Panel wide title={t('ownGoals.form.scorer')}>
          <Row>
            {SCORERS.map((scorer) => (
              <Target key={scorer} selected={form.scorer === scorer} onActivate={() => setForm({ scorer })}>
                {form.scorer === scorer && <Icon name="check" />}
                {t(`ownGoals.form.scorers.${scorer}`)}
              </Target>
            ))}
          </Row>
          {!form.scorer && <Aside>{t('ownGoals.form.scorerHint')}</Aside>}
        </Panel>
        {form.scorer === 'activity' && <TaskFields form={form} onChange={setForm} />}
        {byActivity && <CriterionFields form={form} onChange={setForm} />}
        {byActivity && <SessionFields form={form} onChange={setForm} problem={dateText} />}
        {byActivity && (
          <Panel
            wide
            title={t('clinic.goalForm.wording')}
            hint={t(form.wording === undefined ? 'clinic.goalForm.wordingFollows' : 'clinic.goalForm.wordingOwn')}
          >
            {wordingBox}
          </Panel>
        )}
        {form.scorer === 'therapist' && (
          <OwnGoalFields
            form={form}
            onChange={setForm}
            stored={unchanged}
            wording={wordingBox}
            settled={isMeasureChosen || !saved || !isOwn(saved) ? form.ownMeasure : settledMeasure(saved)}
            dateProblem={dateText}
          />
        )}
      </Panels>
      {isShown && (
        <div className={styles.ending}>
          {held && <ScoredBy goal={held} />}
          {leftOut && (
            <p role="status" className={styles.notice}>
              {leftOut}
            </p>
          )}
          {lacking && <Aside>{t(`ownGoals.form.lacking.${lacking}`)}</Aside>}
          <Row>
            <Target look="accent" disabled={!goal} onActivate={mayMislead ? () => setAsking(true) : save}>
              {t('clinic.goalForm.save')}
            </Target>
            {byActivity && form.wording !== undefined && (
              <ConfirmButton
                label={t('clinic.goalForm.reword')}
                question={t('clinic.goalForm.rewordQuestion')}
                onConfirm={async () => setForm({ wording: undefined })}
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
        </div>
      )}
      {asking && mayMislead && (
        <ScorerQuestion
          goal={goal}
          onActivity={() => {
            setAsking(false);
            save();
          }}
          onTherapist={() => {
            setAsking(false);
            setForm({ scorer: 'therapist' });
          }}
          onClose={() => setAsking(false)}
        />
      )}
      <KeepTyped when={Object.keys(typed).length > 0} />
    </Desk>
  );
}

export function GoalScreen(): ReactNode {
  const { clientId = '', goalId = 'new' } = useParams();
  const saved = useStored(() => goals.get(goalId), [goalId]);
  const sessions = useStored(() => sessionsOf(clientId), [clientId]);
  if (saved === undefined || !sessions) return null;
  if (goalId !== 'new' && saved?.clientId !== clientId) return <Missing />;
  return (
    <WithClient>{(client) => <GoalEditor key={goalId} client={client} saved={saved} sessions={sessions} />}</WithClient>
  );
}
