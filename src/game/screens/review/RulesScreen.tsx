import { useState, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { useQuery } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { Options } from '../../../ui/fields/Options';
import { Target } from '../../../ui/input/Target';
import { Page, Row } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import { FEWEST_PLAYERS, isPresetName, PRESET_NAMES, presetRules, type PresetName } from '../../rules/houseRules';
import { useOpenedGame } from '../familyGame';
import { HouseRules } from './HouseRules';

type Choice = PresetName | 'saved';

/** The rules of the preset that the link names, or else of the game under way. */
export default function RulesScreen(): ReactNode {
  const { t } = useWords();
  const asked = useQuery().get('rules') ?? '';
  const [chosen, setChosen] = useState<Choice>();
  // In huge print, the games' names alone would fill a phone's screen.
  const folds = useSettings().size === 'huge';
  const [unfolded, setUnfolded] = useState(false);
  const saved = useOpenedGame();
  if (!saved) return null;
  const inForce = saved.status === 'found' ? saved.game.match.game.rules : undefined;
  const shown = chosen ?? (isPresetName(asked) ? asked : inForce ? 'saved' : 'family');
  const presets = PRESET_NAMES.map((value) => ({ value, label: t(`game.presets.${value}.name`) }));
  const rules = shown === 'saved' ? inForce : presetRules(shown, FEWEST_PLAYERS);
  const options: { value: Choice; label: string }[] = inForce
    ? [{ value: 'saved', label: t('review.rules.saved') }, ...presets]
    : presets;

  return (
    <Page title={t('review.rules.title')}>
      {folds && (
        <Row>
          <Target aria-expanded={unfolded} onActivate={() => setUnfolded(!unfolded)}>
            <Icon name={unfolded ? 'up' : 'down'} />
            {options.find(({ value }) => value === shown)?.label}
          </Target>
        </Row>
      )}
      {(unfolded || !folds) && (
        <Options label={t('review.rules.which')} value={shown} options={options} onChange={setChosen} />
      )}
      {rules && <HouseRules rules={rules} />}
      {shown !== 'saved' && <p>{t('review.rules.forTwo')}</p>}
    </Page>
  );
}
