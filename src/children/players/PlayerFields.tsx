import type { ReactNode } from 'react';
import { HENS } from '../../game/match/hens';
import { LONGEST_NAME } from '../../game/match/names';
import type { Player } from '../../storage/records/player';
import { freeHens } from '../../storage/roster';
import { Form } from '../../ui/fields/Form';
import { Options } from '../../ui/fields/Options';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { playerName, PlayerPicture } from '../../ui/PlayerPicture';
import { useWords } from '../../words/useWords';
import styles from './Players.module.css';

const AGES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

export type Described = Pick<Player, 'hen' | 'name' | 'age'>;

interface PlayerFieldsProps {
  player: Described;
  place: number;
  /** The device's players, with this one at `place` unless they are new. */
  players: readonly Player[];
  onEnter?(): void;
  onChange(changes: Partial<Described>): void;
}

/** A player's chicken, name and age. */
export function PlayerFields({ player, place, players, onEnter, onChange }: PlayerFieldsProps): ReactNode {
  const { t } = useWords();
  const free = freeHens(players);
  const typed = player.name.trim().toLowerCase();
  const isAlike = players.some((other, at) => at !== place && playerName(t, other, at).toLowerCase() === typed);
  return (
    <>
      <div className={styles.hens} role="group" aria-label={t('players.hen')}>
        {HENS.map((color, hen) => (
          <Target
            key={color}
            label={t(`game.hens.${color}.color`)}
            selected={hen === player.hen}
            disabled={hen !== player.hen && !free.includes(hen)}
            onActivate={() => onChange({ hen })}
          >
            <PlayerPicture player={{ ...player, hen }} place={place} className={styles.hen} />
          </Target>
        ))}
      </div>
      <Form onSend={onEnter}>
        <TextField
          label={t('players.name')}
          value={player.name}
          maxLength={LONGEST_NAME}
          problem={isAlike ? t('players.nameTaken') : undefined}
          onChange={(name) => onChange({ name })}
        />
      </Form>
      <Options
        label={t('players.age')}
        value={player.age}
        options={[
          { value: undefined, label: t('players.noAge') },
          ...AGES.map((value) => ({ value, label: String(value) })),
        ]}
        onChange={(age) => onChange({ age })}
      />
      <p className={styles.aside}>{t('players.ageHelp')}</p>
    </>
  );
}
