import { useState, type ReactNode } from 'react';
import { useQuery } from '../../../ui/address';
import { Options } from '../../../ui/fields/Options';
import { Page } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import { FEWEST_PLAYERS, isPresetName, PRESET_NAMES, presetRules, type PresetName } from '../../rules/houseRules';
import { useOpenedGame } from '../familyGame';
import { HouseRules } from './HouseRules';

/** The rules of the preset that the link names, or else of the game under way. */
export default function RulesScreen(): ReactNode {
  const { t } = useWords();
  const asked = useQuery().get('rules') ?? '';
  const [chosen, setChosen] = useState<PresetName | 'saved'>();
  const saved = useOpenedGame();
  if (!saved) return null;
  const inForce = saved.status === 'found' ? saved.game.match.game.rules : undefined;
  const shown = chosen ?? (isPresetName(asked) ? asked : inForce ? 'saved' : 'family');
  const presets = PRESET_NAMES.map((value) => ({ value, label: t(`game.presets.${value}.name`) }));
  const rules = shown === 'saved' ? inForce : presetRules(shown, FEWEST_PLAYERS);

  return (
    <Page title={t('review.rules.title')}>
      <Options<PresetName | 'saved'>
        label={t('review.rules.which')}
        value={shown}
        options={inForce ? [{ value: 'saved', label: t('review.rules.saved') }, ...presets] : presets}
        onChange={setChosen}
      />
      {rules && <HouseRules rules={rules} />}
      {shown !== 'saved' && <p>{t('review.rules.forTwo')}</p>}
    </Page>
  );
}
