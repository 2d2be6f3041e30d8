import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { CHOICES } from '../../settings/schema';
import { useCurrentPlayer } from '../../storage/players';
import { Options } from '../../ui/fields/Options';
import { Card } from '../../ui/Page';
import { ownName } from '../../ui/settings/languageFields';
import { LANGUAGES } from '../../words/languages';
import { useWords } from '../../words/useWords';
import { useChangeSettings } from '../useChangeSettings';

/** The three settings that someone may need before they can read or work the page at all. */
export function Comfort(): ReactNode {
  const { t, language } = useWords();
  const { size, input } = useSettings();
  const change = useChangeSettings(useCurrentPlayer());

  return (
    <Card title={t('lobby.join.comfort')}>
      <Options
        label={t('lobby.join.size')}
        value={size}
        options={CHOICES.size.map((value) => ({ value, label: t(`settings.choices.size.${value}`) }))}
        onChange={(value) => change({ size: value })}
      />
      <Options
        label={t('settings.language')}
        value={language}
        options={LANGUAGES.map((value) => ({ value, label: ownName(value) }))}
        onChange={(lang) => change({ lang })}
      />
      <Options
        label={t('lobby.join.input')}
        value={input}
        options={CHOICES.input.map((value) => ({ value, label: t(`settings.choices.input.${value}`) }))}
        onChange={(value) => change({ input: value })}
      />
    </Card>
  );
}
