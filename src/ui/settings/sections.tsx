import type { ReactNode } from 'react';
import { CHOICES } from '../../settings/schema';
import { useWords } from '../../words/useWords';
import { ChoiceField, ColorField, RangeField, ToggleField } from './fields';
import { useForm } from './form';
import { LanguageField, VoiceField } from './languageFields';
import { SwitchField } from './SwitchField';

export function Seeing(): ReactNode {
  const { t } = useWords();
  const { settings, change } = useForm();
  return (
    <>
      <LanguageField />
      <ChoiceField name="size" />
      <ChoiceField name="face" />
      <ChoiceField name="theme" />
      <ChoiceField name="look" />
      <ChoiceField name="motion" />
      <ChoiceField name="side" />
      <ColorField
        label={t('settings.brightPips')}
        colors={CHOICES.brightPips}
        value={settings.brightPips}
        onChange={(brightPips) => change({ brightPips })}
      />
    </>
  );
}

export function Choosing(): ReactNode {
  const { t } = useWords();
  const { settings, change } = useForm();
  const { input } = settings;
  return (
    <>
      <ChoiceField name="input" />
      <p>{t(`settings.inputHelp.${input}`)}</p>
      {input === 'touch' && <ChoiceField name="actOn" />}
      {input === 'one-switch' && <RangeField name="scanTime" />}
      {input === 'one-switch' && <RangeField name="lookTime" />}
      {input.endsWith('switch') && <SwitchField which="step" />}
      {input.endsWith('switch') && <SwitchField which="pick" />}
      {input === 'dwell' && <RangeField name="dwellTime" />}
      <RangeField name="holdTime" />
      <RangeField name="repeatTime" />
      {input === 'touch' && <RangeField name="smoothing" />}
      <ToggleField name="spokenLabels" />
      <ColorField
        label={t('settings.highlight')}
        colors={CHOICES.highlight}
        value={settings.highlight}
        onChange={(highlight) => change({ highlight })}
      />
    </>
  );
}

export function Hearing(): ReactNode {
  const { speech, effects } = useForm().settings;
  return (
    <>
      <ToggleField name="speech" />
      {speech === 'on' && (
        <>
          <RangeField name="speechVolume" unit="percent" />
          <RangeField name="speechRate" unit="times" />
          <VoiceField />
        </>
      )}
      <ToggleField name="effects" />
      {effects === 'on' && <RangeField name="effectsVolume" unit="percent" />}
    </>
  );
}

export function Pacing(): ReactNode {
  return (
    <>
      <ChoiceField name="firstLevel" />
      <ChoiceField name="pace" />
      <ChoiceField name="advance" />
      <RangeField name="cueDelay" />
      <RangeField name="maxTiles" unit="count" />
      <ToggleField name="errorless" />
      <ToggleField name="markPlayable" />
      <ToggleField name="celebrate" />
      <ToggleField name="clock" />
    </>
  );
}
