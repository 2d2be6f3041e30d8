import { useState, type ReactNode } from 'react';
import { usePlayers } from '../../storage/players';
import { addPlayer, freeHens } from '../../storage/roster';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { askToPersist } from '../../ui/install/persist';
import { useWords } from '../../words/useWords';
import { PlayerFields, type Described } from './PlayerFields';

export function AddPlayerDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const players = usePlayers();
  const free = freeHens(players);
  const [player, setPlayer] = useState<Described>({ hen: free[0] ?? 0, name: '' });

  function add(): void {
    if (!addPlayer({ ...player, name: player.name.trim() })) return;
    void askToPersist();
    onClose();
  }
  const actions = (
    <>
      <Target onActivate={onClose}>{t('common.cancel')}</Target>
      <Target look="accent" disabled={free.length === 0} onActivate={add}>
        {t('players.addAnswer')}
      </Target>
    </>
  );
  return (
    <Dialog wide title={t('players.add')} onClose={onClose} actions={actions}>
      <PlayerFields
        player={player}
        place={players.length}
        players={players}
        onEnter={add}
        onChange={(changes) => setPlayer({ ...player, ...changes })}
      />
    </Dialog>
  );
}
