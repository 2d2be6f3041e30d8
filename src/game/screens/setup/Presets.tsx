import { useState, type ReactNode } from 'react';
import { tileOf } from '../../../tiles/tile';
import { Icon } from '../../../ui/art/Icon';
import { Question } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { Domino } from '../../../ui/tile/Domino';
import { useWords } from '../../../words/useWords';
import type { Setup } from '../../match/setup';
import { FEWEST_PLAYERS, PRESET_NAMES, presetRules, type PresetName } from '../../rules/houseRules';
import lists from '../list.module.css';
import styles from './Setup.module.css';

export interface SetupFormProps {
  setup: Setup;
  onChange(setup: Setup): void;
}

/** Choosing a preset starts again from its own rules. */
export function Presets({ setup, onChange }: SetupFormProps): ReactNode {
  const { t } = useWords();
  const [wanted, setWanted] = useState<PresetName>();
  function choose(preset: PresetName): void {
    setWanted(undefined);
    onChange({ ...setup, preset, changes: {} });
  }
  const hasHouseRules = Object.keys(setup.changes).length > 0;
  return (
    <div className={lists.list}>
      {PRESET_NAMES.map((preset) => {
        const { set } = presetRules(preset, FEWEST_PLAYERS);
        const chosen = preset === setup.preset;
        return (
          <Target
            key={preset}
            className={styles.preset}
            selected={chosen}
            onActivate={() => chosen || (hasHouseRules ? setWanted : choose)(preset)}
          >
            <Domino tile={tileOf(set, set)} picture flat className={styles.presetTile} />
            <span className={styles.presetWords}>
              <b>
                {t(`game.presets.${preset}.name`)} {chosen && <Icon name="check" />}
              </b>
              {t(`game.presets.${preset}.about`)}
            </span>
          </Target>
        );
      })}
      {wanted && (
        <Question
          title={t('game.setup.presetQuestion', { name: t(`game.presets.${wanted}.name`) })}
          answer={t('game.setup.presetAnswer')}
          deliberate
          onAnswer={() => choose(wanted)}
          onKeep={() => setWanted(undefined)}
        />
      )}
    </div>
  );
}
