import { useState, type ReactNode } from 'react';
import { SettingsContext } from '../../settings/context';
import { COLOR_NAMES, DEFAULT_PALETTE, type ColorName, type Palette } from '../../tiles/colors';
import { useWords } from '../../words/useWords';
import { Target } from '../input/Target';
import { Half } from '../tile/Domino';
import { ColorField, Group } from './fields';
import { useForm } from './form';
import styles from './SettingsForm.module.css';

/** The number that had the color takes this number's old one, so that a color always means one number. */
export function withColor(palette: Palette, number: number, color: ColorName): ColorName[] {
  const old = palette[number - 1] ?? color;
  return palette.map((had, index) => (index === number - 1 ? color : had === color ? old : had));
}

export function PaletteField(): ReactNode {
  const { t } = useWords();
  const { settings, change } = useForm();
  const { palette } = settings;
  const [number, setNumber] = useState(1);
  return (
    <>
      <p>{t('settings.paletteNote')}</p>
      <SettingsContext value={{ ...settings, brightPips: 'off' }}>
        <Group label={t('settings.number')}>
          {palette.map((color, index) => (
            <Target
              key={index}
              className={styles.half}
              label={t('settings.numberColor', { number: index + 1, color: t(`common.say.color.${color}`) })}
              selected={number === index + 1}
              onActivate={() => setNumber(index + 1)}
            >
              <Half number={index + 1} face="pips" />
            </Target>
          ))}
        </Group>
      </SettingsContext>
      <ColorField
        label={t('settings.colorOf', { number })}
        colors={COLOR_NAMES}
        value={palette[number - 1]}
        onChange={(color) => change({ palette: withColor(palette, number, color) })}
      />
      <Target
        disabled={palette.join() === DEFAULT_PALETTE.join()}
        onActivate={() => change({ palette: [...DEFAULT_PALETTE] })}
      >
        {t('settings.usualColors')}
      </Target>
    </>
  );
}
