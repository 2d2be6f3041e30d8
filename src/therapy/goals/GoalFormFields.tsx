import type { ReactNode } from 'react';
import { findActivity } from '../../activities/catalog';
import { PERMITTED_CUES } from '../../storage/goal';
import { HANDS } from '../../storage/item';
import { ASSISTANCE, isOwnValue, isSkillMeasure, MEASURES } from '../../storage/measures';
import { TIMINGS } from '../../storage/tally';
import { Select, Toggle } from '../../ui/fields/Options';
import { NumberField, TextField } from '../../ui/fields/TextField';
import { hasHandTrials, measuresOf, mediaOf } from '../measures/offered';
import { levelOptions } from '../wording/levelOptions';
import { useWriter } from '../wording/useWriter';
import { Aside, Fields, Panel } from '../workspace/Panel';
import { withLowestLevel, withMeasure, withTask, type GoalForm } from './goalForm';
import { TaskSelect } from './TaskSelect';

interface PartProps {
  form: GoalForm;
  onChange(form: GoalForm): void;
}

export const COUNT = { min: 1, max: 100, whole: true };

const setter =
  ({ form, onChange }: PartProps) =>
  <Key extends keyof GoalForm>(key: Key) =>
  (value: GoalForm[Key]): void =>
    onChange({ ...form, [key]: value });

export function TaskFields({ form, onChange }: PartProps): ReactNode {
  const { t } = useWriter();
  const media = mediaOf(form.activity);
  const activity = findActivity(form.activity);
  return (
    <Panel wide title={t('clinic.goalForm.task')}>
      <Fields>
        <TaskSelect
          value={form.activity}
          onChange={(id) => onChange(withTask(form, { activity: id, medium: form.medium }))}
        />
        {media.length > 1 && (
          <Select
            label={t('clinic.goalForm.medium')}
            value={form.medium}
            options={media.map((value) => ({ value, label: t(`clinic.media.${value}`) }))}
            onChange={(medium) => onChange(withTask(form, { activity: form.activity, medium }))}
          />
        )}
        {activity && (
          <Select
            label={t('clinic.goalForm.lowestLevel')}
            value={form.lowestLevel}
            options={[{ value: null, label: t('clinic.goalForm.anyLevel') }, ...levelOptions(t, activity)]}
            onChange={(level) => onChange(withLowestLevel(form, level))}
          />
        )}
        {hasHandTrials(form) && (
          <Select
            label={t('clinic.goalForm.hand')}
            value={form.hand ?? null}
            options={[null, ...HANDS].map((value) => ({ value, label: t(`clinic.goalForm.hands.${value ?? 'any'}`) }))}
            onChange={(hand) => onChange({ ...form, hand: hand ?? undefined })}
          />
        )}
      </Fields>
    </Panel>
  );
}

export function CriterionFields(props: PartProps): ReactNode {
  const { form, onChange } = props;
  const { t } = useWriter();
  const set = setter(props);
  const { start: _start, better: _better, ...limits } = MEASURES[form.measure].criterion;
  const criterion = {
    label: isOwnValue(form.measure) ? '' : t(`clinic.measures.${form.measure}.criterion`),
    value: form.criterion,
    onChange: set('criterion'),
  };
  return (
    <Panel wide title={t('clinic.goalForm.criterion')}>
      <Fields>
        <Select
          label={t('clinic.goalForm.measure')}
          value={form.measure}
          options={[...new Set([...measuresOf({ ...form, lowestLevel: null }), form.measure])].map((value) => ({
            value,
            label: t(`clinic.measures.${value}.name`),
          }))}
          onChange={(measure) => onChange(withMeasure(form, measure))}
        />
        {form.measure === 'assistance' ? (
          <Select
            {...criterion}
            options={ASSISTANCE.map((name, value) => ({ value, label: t(`clinic.assistance.${name}`) }))}
          />
        ) : (
          <NumberField key={form.measure} {...criterion} {...limits} />
        )}
        {MEASURES[form.measure].timed && (
          <Select
            label={t('clinic.goalForm.timing')}
            value={form.timing}
            options={TIMINGS.map((value) => ({ value, label: t(`clinic.inputs.${value}`) }))}
            onChange={set('timing')}
          />
        )}
        <Select
          label={t('clinic.goalForm.cueKind')}
          value={form.cueKind}
          options={[null, ...PERMITTED_CUES].map((value) => ({
            value,
            label: t(`clinic.goalForm.cueKinds.${value ?? 'none'}`),
          }))}
          onChange={set('cueKind')}
        />
        {form.cueKind && (
          <NumberField
            label={t('clinic.goalForm.mostCues')}
            value={form.mostCues}
            {...COUNT}
            min={0}
            onChange={set('mostCues')}
          />
        )}
      </Fields>
      {isSkillMeasure(form.measure) && <Aside>{t(`clinic.measures.${form.measure}.about`)}</Aside>}
    </Panel>
  );
}

/** N of M. */
export function RunFields(props: PartProps): ReactNode {
  const { form } = props;
  const { t } = useWriter();
  const set = setter(props);
  return (
    <>
      <NumberField label={t('clinic.goalForm.needed')} value={form.needed} {...COUNT} onChange={set('needed')} />
      <NumberField
        label={t('clinic.goalForm.outOf')}
        value={form.outOf}
        {...COUNT}
        min={form.needed ?? 1}
        onChange={set('outOf')}
      />
    </>
  );
}

interface DateProps extends PartProps {
  /** What is wrong with the target date. */
  problem: string | undefined;
  /** The goal need have no target date. */
  optional?: boolean;
}

export function DateFields({ problem, optional, ...props }: DateProps): ReactNode {
  const { form } = props;
  const { t } = useWriter();
  const set = setter(props);
  return (
    <>
      <TextField
        type="date"
        label={t('clinic.goalForm.from')}
        value={form.from ?? ''}
        onChange={(day) => set('from')(day || null)}
      />
      <TextField
        type="date"
        label={t(optional ? 'ownGoals.form.by' : 'clinic.goalForm.by')}
        value={form.by ?? ''}
        problem={problem}
        onChange={(day) => set('by')(day || null)}
      />
    </>
  );
}

export function SessionFields(props: DateProps): ReactNode {
  const { form } = props;
  const { t } = useWriter();
  const set = setter(props);
  return (
    <Panel wide title={t('clinic.goalForm.sessions')}>
      <Fields>
        <RunFields {...props} />
        <NumberField
          label={t('clinic.goalForm.fewestItems')}
          value={form.fewestItems}
          {...COUNT}
          onChange={set('fewestItems')}
        />
        <DateFields {...props} />
        <Toggle label={t('clinic.goalForm.countsHome')} on={form.countsHome} onChange={set('countsHome')} />
      </Fields>
    </Panel>
  );
}
