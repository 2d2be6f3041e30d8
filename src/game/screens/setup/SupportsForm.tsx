import type { ReactNode } from 'react';
import { CHOICES, type SettingsChanges } from '../../../settings/schema';
import { Options, Toggle } from '../../../ui/fields/Options';
import type { WordKey } from '../../../words/phrase';
import { useWords } from '../../../words/useWords';
import { COUNTING_HELP, type Supports } from '../../match/supports';
import styles from './Setup.module.css';

const SEAT_SETTINGS = ['markPlayable', 'size', 'input'] as const;

interface SupportsFormProps {
  supports: Supports;
  usualHand: 'open' | 'secret';
  /** The settings to offer, where not all are the seat's to choose. */
  settings?: readonly (typeof SEAT_SETTINGS)[number][] | undefined;
  onChange(supports: Supports): void;
}

/** A setting left as usual must be absent: an `undefined` would hide the device's own. */
function withoutUnset<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** One person's supports. */
export function SupportsForm({
  supports,
  usualHand,
  settings: offered = SEAT_SETTINGS,
  onChange,
}: SupportsFormProps): ReactNode {
  const { t, text } = useWords();
  const change = (changes: Supports): void => onChange(withoutUnset({ ...supports, ...changes }));

  function setting(key: (typeof SEAT_SETTINGS)[number]): ReactNode {
    const own = CHOICES[key].map((value) => ({
      value,
      label: text({ key: `game.supports.${key}.${value}` as WordKey }),
    }));
    function set(value: string | undefined): void {
      const settings = withoutUnset<SettingsChanges>({ ...supports.settings, [key]: value });
      change({ settings: Object.keys(settings).length > 0 ? settings : undefined });
    }
    return (
      <Options<string | undefined>
        key={key}
        label={t(`game.supports.${key}.label`)}
        value={supports.settings?.[key]}
        options={[{ value: undefined, label: t('game.supports.usual') }, ...own]}
        onChange={set}
      />
    );
  }

  return (
    <div className={styles.columns}>
      <Options
        label={t('game.supports.hand.label')}
        value={supports.hand ?? usualHand}
        options={(['open', 'secret'] as const).map((value) => ({ value, label: t(`game.supports.hand.${value}`) }))}
        onChange={(hand) => change({ hand: hand === usualHand ? undefined : hand })}
      />
      <Toggle
        label={t('game.supports.autoDraw')}
        on={Boolean(supports.autoDraw)}
        onChange={(on) => change({ autoDraw: on || undefined })}
      />
      <Options
        label={t('game.supports.counting.label')}
        value={supports.counting}
        options={[undefined, ...COUNTING_HELP].map((value) => ({
          value,
          label: t(`game.supports.counting.${value ?? 'app'}`),
        }))}
        onChange={(counting) => change({ counting })}
      />
      {offered.map(setting)}
    </div>
  );
}
