import { useState, type ReactNode } from 'react';
import { findActivity } from '../../activities/catalog';
import { canFindLevel } from '../../activities/run/finding';
import { GradeForm } from '../../activities/runner/GradeForm';
import { BOT_NAMES } from '../../game/bots/bot';
import { usualHand } from '../../game/match/supports';
import { PRESET_NAMES, RULE_VALUES } from '../../game/rules/houseRules';
import { SupportsForm } from '../../game/screens/setup/SupportsForm';
import { isSame } from '../../storage/cells';
import { GAME, PATH } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import type { PlanStep } from '../../storage/records/plan';
import { Dialog } from '../../ui/Dialog';
import { Options, Toggle } from '../../ui/fields/Options';
import { NumberField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { stepName } from '../wording/stepWords';
import { botOf, presetOf, supportDials, supportsOf } from '../../session/gameDials';
import styles from './plans.module.css';
import { findingStep, gradeOf, storedGrade, withoutFinding } from '../../session/steps';

const LIMITS = {
  items: { min: 1, max: 200, whole: true },
  minutes: { min: 0.5, max: 90 },
  rounds: { min: 1, max: RULE_VALUES.rounds.length, whole: true },
};

function GameFields({
  dials,
  onChange,
}: Pick<PlanStep, 'dials'> & { onChange(dials: PlanStep['dials']): void }): ReactNode {
  const { t } = useWords();
  const [rules, bot] = [presetOf(dials), botOf(dials)];
  return (
    <>
      <div className={styles.form}>
        <Options
          label={t('session.step.rules')}
          value={rules}
          options={PRESET_NAMES.map((value) => ({ value, label: t(`game.presets.${value}.name`) }))}
          onChange={(chosen) => onChange({ ...dials, rules: chosen })}
        />
        <Options
          label={t('session.step.bot')}
          value={bot}
          options={BOT_NAMES.map((value) => ({ value, label: t(`game.bots.${value}`) }))}
          onChange={(chosen) => onChange({ ...dials, bot: chosen })}
        />
      </div>
      <SupportsForm
        supports={supportsOf(dials)}
        usualHand={usualHand(rules)}
        onChange={(supports) => onChange({ rules, bot, ...supportDials(supports) })}
      />
    </>
  );
}

interface StepDialogProps {
  step: PlanStep;
  client?: Client;
  onSave(step: PlanStep): void;
  onClose(): void;
}

export function StepDialog({ step: before, client, onSave, onClose }: StepDialogProps): ReactNode {
  const { t } = useWords();
  const [step, setStep] = useState(before);
  const [unit, setUnit] = useState(before.length.unit);
  const [amount, setAmount] = useState<number | undefined>(before.length.amount);
  const activity = findActivity(step.activity);
  const grade = activity && gradeOf(activity, step, client);
  const change = (changes: Partial<PlanStep>): void => setStep((last) => ({ ...last, ...changes }));
  const limits = LIMITS[unit];
  const valid = amount !== undefined && amount <= limits.max && (unit === 'minutes' || Number.isInteger(amount));

  function setFinding(on: boolean): void {
    const next = on ? findingStep(step.activity) : withoutFinding(before, client);
    setStep({ finding: undefined, level: undefined, dials: undefined, ...next });
    setUnit(next.length.unit);
    setAmount(next.length.amount);
  }

  const actions = (
    <>
      <Target onActivate={onClose}>{t('common.cancel')}</Target>
      <Target look="accent" disabled={!valid} onActivate={() => valid && onSave({ ...step, length: { unit, amount } })}>
        {t('common.save')}
      </Target>
    </>
  );
  return (
    <Dialog
      wide
      title={stepName(t, step)}
      onClose={onClose}
      unsaved={!isSame(before, { ...step, length: { unit, amount } })}
      actions={actions}
    >
      {activity && canFindLevel(activity) && (
        <Toggle label={t('skills.find')} on={step.finding === true} onChange={setFinding} />
      )}
      {step.finding && <p>{t('skills.findAbout')}</p>}
      <div className={styles.form} hidden={step.finding}>
        {activity?.realTiles && (
          <Options
            label={t('session.medium.label')}
            value={step.medium}
            options={(['screen', 'tiles'] as const).map((value) => ({ value, label: t(`session.medium.${value}`) }))}
            onChange={(medium) => change({ medium })}
          />
        )}
        <Options
          label={t('session.step.length')}
          value={unit}
          options={([step.activity === GAME ? 'rounds' : 'items', 'minutes'] as const).map((value) => ({
            value,
            label: t(`session.step.${value}`),
          }))}
          onChange={setUnit}
        />
        <NumberField label={t('session.step.amount')} value={amount} onChange={setAmount} {...limits} />
      </div>
      {step.finding ? null : activity && grade ? (
        <>
          <Toggle
            label={t('session.step.ownLevel')}
            on={step.level === undefined}
            onChange={(own) => change({ level: own ? undefined : grade.level })}
          />
          <GradeForm
            ofStep
            activity={activity}
            grade={grade}
            onChange={(chosen) => change({ dials: storedGrade(chosen).dials })}
            onLevelChosen={(level) => change({ level })}
          />
        </>
      ) : step.activity === PATH ? (
        <p>{t('skills.path.about')}</p>
      ) : (
        <GameFields dials={step.dials} onChange={(dials) => change({ dials })} />
      )}
    </Dialog>
  );
}
