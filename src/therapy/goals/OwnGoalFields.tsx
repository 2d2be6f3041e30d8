import type { ReactNode } from 'react';
import { ASSISTANCE, goesEitherWay, MEASURES, OWN_MEASURES, type OwnMeasure } from '../../storage/measures';
import { LABEL_LENGTH } from '../../storage/ownGoal';
import { Options, Select, Toggle } from '../../ui/fields/Options';
import { NumberField, TextField } from '../../ui/fields/TextField';
import { useWriter } from '../wording/useWriter';
import { Aside, Fields, Panel } from '../workspace/Panel';
import { CriterionOffer } from './CriterionOffer';
import { readAim, withCriterion, withOwnMeasure, type GoalDraft } from './goalDraft';
import { COUNT, DateFields, RunFields } from './GoalFormFields';
import styles from './goals.module.css';

interface OwnProps {
  form: GoalDraft;
  onChange(form: GoalDraft): void;
}

function AimField({ form, onChange, measure }: OwnProps & { measure: OwnMeasure }): ReactNode {
  const { t } = useWriter();
  const field = {
    label: t(`ownGoals.form.aim.${measure}`),
    value: form.aim,
    onChange: (aim: string) => onChange({ ...form, aim }),
  };
  if (measure === 'own-assistance') {
    const levels = ASSISTANCE.map((name, at) => ({ value: String(at), label: t(`clinic.assistance.${name}`) }));
    return <Select {...field} options={[{ value: '', label: t('ownGoals.noCriterion') }, ...levels]} />;
  }
  const typed = readAim(measure, form.aim);
  const { min, max } = MEASURES[measure].criterion;
  const problem = 'problem' in typed && typed.problem !== 'empty' ? typed.problem : undefined;
  // A number pad has no colon.
  if (measure === 'own-time') return <TextField {...field} problem={problem && t('ownGoals.form.notATime')} />;
  return <TextField {...field} inputMode="decimal" problem={problem && t(`common.field.${problem}`, { min, max })} />;
}

function CriterionFields({ measure, ...props }: OwnProps & { measure: OwnMeasure }): ReactNode {
  const { form, onChange } = props;
  const { t } = useWriter();
  return (
    <>
      <Fields>
        {goesEitherWay(measure) && (
          <div className={styles.wholeRow}>
            <Options
              label={t('ownGoals.form.better')}
              value={form.better}
              options={(['higher', 'lower'] as const).map((value) => ({ value, label: t(`ownGoals.form.${value}`) }))}
              onChange={(better) => onChange({ ...form, better })}
            />
          </div>
        )}
        <AimField {...props} measure={measure} />
        {measure === 'accuracy' && (
          <NumberField
            label={t('ownGoals.form.fewestTrials')}
            value={form.fewestTrials}
            {...COUNT}
            onChange={(fewestTrials) => onChange({ ...form, fewestTrials })}
          />
        )}
        <RunFields form={form} onChange={(next) => onChange({ ...form, ...next })} />
      </Fields>
      {measure === 'accuracy' && (
        <Toggle
          label={t('ownGoals.form.cuedCounts')}
          on={form.cuedCounts ?? false}
          onChange={(cuedCounts) => onChange({ ...form, cuedCounts })}
        />
      )}
    </>
  );
}

interface OwnGoalFieldsProps extends OwnProps {
  /** The form as it was before any change. */
  stored: GoalDraft;
  /** The box for the wording. */
  wording: ReactNode;
  /** The measure that the goal's scores were taken by, or that was chosen on purpose. */
  settled: OwnMeasure | undefined;
  dateProblem: string | undefined;
}

/** The form of a goal that the therapist scores. */
export function OwnGoalFields({ stored, wording, settled, dateProblem, ...props }: OwnGoalFieldsProps): ReactNode {
  const { form, onChange } = props;
  const { t } = useWriter();
  const { ownMeasure: measure } = form;
  const hasAim = form.aim.trim() !== '';
  return (
    <>
      <Panel wide title={t('clinic.goalForm.wording')} hint={t('ownGoals.form.wordingHint')}>
        {wording}
        {!hasAim && (
          <CriterionOffer goal={form} only={settled} onAccept={(parts) => onChange(withCriterion(form, parts))} />
        )}
        <Fields>
          <TextField
            label={t('ownGoals.form.name')}
            placeholder={t('ownGoals.form.nameExample')}
            maxLength={LABEL_LENGTH}
            value={form.name ?? ''}
            onChange={(name) => onChange({ ...form, name: name || undefined })}
          />
          <DateFields optional form={form} problem={dateProblem} onChange={(next) => onChange({ ...form, ...next })} />
        </Fields>
      </Panel>
      <Panel
        wide
        title={t('clinic.goalForm.criterion')}
        hint={measure && !hasAim ? t('ownGoals.form.mayBeEmpty') : undefined}
      >
        <Options
          label={t('ownGoals.form.measure')}
          value={measure}
          options={OWN_MEASURES.map((value) => ({ value, label: t(`ownGoals.measures.${value}.name`) }))}
          onChange={(chosen) => onChange(withOwnMeasure(form, chosen, stored))}
        />
        {measure && <Aside>{t(`ownGoals.measures.${measure}.about`)}</Aside>}
        {measure && <CriterionFields {...props} measure={measure} />}
      </Panel>
    </>
  );
}
