import type { CSSProperties, ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Chicken } from '../../../ui/art/Chicken';
import type { Game, Player } from '../../rules/game';
import { Avatar } from '../Avatar';
import styles from './Parade.module.css';

const CHICKS = 4;
const YELLOW = 4;

/** The winners march in once, with chicks behind them, and stand still. */
export function Parade({ game, winners }: { game: Game; winners: readonly number[] }): ReactNode {
  const { look, celebrate, theme } = useSettings();
  if (look === 'plain' || celebrate === 'off' || theme === 'contrast') return null;
  const marchers = [
    ...Array.from({ length: Math.max(0, CHICKS + 1 - winners.length) }, () => (
      <Chicken hen={YELLOW} className={styles.chick} />
    )),
    ...winners.map((seat) => <Avatar player={game.players[seat] as Player} seat={seat} className={styles.winner} />),
  ];
  return (
    <div className={styles.parade} data-parade="">
      {marchers.map((marcher, place) => (
        <span key={place} className={styles.marcher} style={{ '--place': place } as CSSProperties}>
          {marcher}
        </span>
      ))}
    </div>
  );
}
