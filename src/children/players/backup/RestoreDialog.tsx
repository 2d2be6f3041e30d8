import { useState, type ReactNode } from 'react';
import { isDeletedPlayer } from '../../../storage/playerRecords';
import { dayInWords } from '../../../storage/time';
import { Dialog } from '../../../ui/Dialog';
import { Toggle } from '../../../ui/fields/Options';
import { Target } from '../../../ui/input/Target';
import { playerName } from '../../../ui/PlayerPicture';
import { useWords } from '../../../words/useWords';
import styles from '../Players.module.css';
import type { FamilyBackup } from './file';
import { playersHere, tooMany, usualChoice } from './restoring';

interface RestoreDialogProps {
  backup: FamilyBackup;
  onRestore(chosen: readonly string[]): void;
  onClose(): void;
}

/** Shows what a backup holds, and asks which of its players to take. */
export function RestoreDialog({ backup, onRestore, onClose }: RestoreDialogProps): ReactNode {
  const { t, language } = useWords();
  const [chosen, setChosen] = useState(() => usualChoice(backup));
  const here = playersHere(backup);
  const over = tooMany(chosen);
  const names = backup.players.map(({ name = '', hen = 0 }, place) => playerName(t, { name, hen }, place));
  /** There are no pictures here, so a name that two players share is followed by what each would go by without it. */
  function nameAt(place: number, hen: number): string {
    const name = names[place] ?? '';
    const isShared = names.some((other, at) => at !== place && other.toLowerCase() === name.toLowerCase());
    const unnamed = playerName(t, { name: '', hen }, place);
    return isShared && name !== unnamed ? `${name} (${unnamed})` : name;
  }
  const actions = (
    <>
      <Target onActivate={onClose}>{t('common.cancel')}</Target>
      <Target look="accent" disabled={over > 0} onActivate={() => onRestore(chosen)}>
        {t('players.backup.restoreAnswer')}
      </Target>
    </>
  );
  return (
    <Dialog
      title={t('players.backup.from', { day: dayInWords(backup.madeAt, language) })}
      unsaved={false}
      onClose={onClose}
      actions={actions}
    >
      {over > 0 && (
        <p className={styles.problem} role="alert">
          {t('players.backup.tooMany', { count: over })}
        </p>
      )}
      <p>{t('players.backup.holds', { playtimes: backup.playtimes, games: backup.games.length })}</p>
      {backup.players.map(({ id, hen = 0 }, place) => (
        <Toggle
          key={id}
          label={t(`players.backup.${here.includes(id) ? 'here' : isDeletedPlayer(id) ? 'deleted' : 'newcomer'}`, {
            name: nameAt(place, hen),
          })}
          on={chosen.includes(id)}
          onChange={(on) => setChosen(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
        />
      ))}
    </Dialog>
  );
}
