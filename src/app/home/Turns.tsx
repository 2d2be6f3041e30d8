import { useState, type ReactNode } from 'react';
import { giveTurnTo, useCurrentPlayer, usePlayers } from '../../storage/players';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { Target } from '../../ui/input/Target';
import { playerName, PlayerPicture } from '../../ui/PlayerPicture';
import { useWords } from '../../words/useWords';
import styles from './Turns.module.css';

/** More players than this are told apart by their pictures alone. */
const MOST_NAMED = 3;
/** A small phone has room for one row of this many. */
const ONE_ROW = 6;

/** Whose turn it is, and one tap to change it. */
export function Turns(): ReactNode {
  const { t } = useWords();
  const players = usePlayers();
  const current = useCurrentPlayer();
  const [unfolded, setUnfolded] = useState(false);
  if (players.length < 2) return null;
  const named = players.length <= MOST_NAMED;
  const folded = players.length > ONE_ROW && !unfolded;
  return (
    <div
      className={classes(styles.turns, named && styles.named, folded && styles.folded)}
      role="group"
      aria-label={t('app.whoseTurn')}
    >
      {players.map((player, place) => (
        <Target
          key={player.id}
          className={styles.player}
          label={playerName(t, player, place)}
          selected={player.id === current.id}
          onActivate={() => giveTurnTo(player.id)}
        >
          <PlayerPicture player={player} place={place} className={styles.picture} />
          {named && player.name.trim() && <bdi className={styles.name}>{player.name}</bdi>}
          {player.id === current.id && (
            <span className={styles.tick}>
              <Icon name="check" />
            </span>
          )}
        </Target>
      ))}
      {folded && (
        <Target className={styles.unfold} label={t('app.allPlayers')} onActivate={() => setUnfolded(true)}>
          <Icon name="down" />
        </Target>
      )}
    </div>
  );
}
