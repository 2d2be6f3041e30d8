import { useId, type ReactNode } from 'react';
import type en from '../../assets/locales/en/settings.json';
import { CHOICES, RANGES } from '../../settings/schema';
import { COLOR_VALUES, type ColorName } from '../../tiles/colors';
import type { WordKey } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { Icon } from '../art/Icon';
import { Options, Toggle } from '../fields/Options';
import { Target } from '../input/Target';
import { useForm } from './form';
import styles from './SettingsForm.module.css';

export function ChoiceField({ name }: { name: keyof typeof en.choices }): ReactNode {
  const { t } = useWords();
  const { settings, change } = useForm();
  const options = CHOICES[name].map((value) => ({ value, label: t(`settings.choices.${name}.${value}` as WordKey) }));
  return (
    <Options
      label={t(`settings.choices.${name}.label`)}
      value={settings[name]}
      options={options}
      onChange={(value) => change({ [name]: value })}
    />
  );
}

export function ToggleField({ name }: { name: keyof typeof en.toggles }): ReactNode {
  const { t } = useWords();
  const { settings, change } = useForm();
  return (
    <Toggle
      label={t(`settings.toggles.${name}`)}
      on={settings[name] === 'on'}
      onChange={(on) => change({ [name]: on ? 'on' : 'off' })}
    />
  );
}

interface RangeFieldProps {
  name: keyof typeof en.ranges;
  unit?: keyof typeof en.units;
}

/** A slider between two buttons, which serve those who cannot drag. */
export function RangeField({ name, unit = 'seconds' }: RangeFieldProps): ReactNode {
  const { t, language } = useWords();
  const { settings, change } = useForm();
  const id = useId();
  const { min, max, step } = RANGES[name];
  const value = settings[name];
  const label = t(`settings.ranges.${name}`);
  const shown = value === 0 ? t('common.off') : t(`settings.units.${unit}`, { value: value.toLocaleString(language) });
  const set = (next: number): void => change({ [name]: Number(Math.min(max, Math.max(min, next)).toFixed(2)) });

  return (
    <div className={styles.range}>
      <p className={styles.rangeLabel}>
        <label htmlFor={id}>{label}</label>
        <output htmlFor={id}>{shown}</output>
      </p>
      <Target label={t('settings.less', { label })} repeats onActivate={() => set(value - step)}>
        <Icon name="minus" />
      </Target>
      <input
        id={id}
        type="range"
        {...{ min, max, step, value }}
        aria-valuetext={shown}
        onChange={(event) => set(event.target.valueAsNumber)}
      />
      <Target label={t('settings.more', { label })} repeats onActivate={() => set(value + step)}>
        <Icon name="plus" />
      </Target>
    </div>
  );
}

export function Group({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      <div className={styles.row}>{children}</div>
    </fieldset>
  );
}

interface ColorFieldProps<Color> {
  label: string;
  colors: readonly Color[];
  value: Color | undefined;
  onChange(color: Color): void;
}

export function ColorField<Color extends ColorName | 'off'>(props: ColorFieldProps<Color>): ReactNode {
  const { label, colors, value, onChange } = props;
  const { t } = useWords();
  return (
    <Group label={label}>
      {colors.map((color) => (
        <Target key={color} selected={color === value} onActivate={() => onChange(color)}>
          {color === value && <Icon name="check" />}
          {color !== 'off' && <span className={styles.dot} style={{ background: COLOR_VALUES[color as ColorName] }} />}
          {color === 'off' ? t('common.off') : t(`common.say.color.${color as ColorName}`)}
        </Target>
      ))}
    </Group>
  );
}
