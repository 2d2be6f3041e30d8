import { useState, type ReactNode } from 'react';
import { nameAmong } from '../../game/match/names';
import { Avatar } from '../../game/screens/Avatar';
import lists from '../../game/screens/list.module.css';
import { useSettings } from '../../settings/context';
import { Egg } from '../../ui/art/Egg';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { Question } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import type { SeatNews } from '../protocol';
import { useCommands } from '../useCommands';
import type { Seen, TableLink } from '../useTable';
import styles from './Lobby.module.css';
import { isFree, seatState } from './seatWords';
import { Refused } from './Trouble';

/** The seats on the felt. A free one holds an egg, which hatches when someone sits down. */
export function Seats({ table, seen: { seats, screens, isHost, play } }: { table: TableLink; seen: Seen }): ReactNode {
  const { t } = useWords();
  const playful = useSettings().look === 'playful';
  const { refusal, give } = useCommands(table);
  const [removing, setRemoving] = useState<{ seat: number; name: string }>();
  const names = seats.map(({ name }) => name);

  function action({ held, lent, name }: SeatNews, seat: number): ReactNode {
    if (!isHost || play) return null;
    if (held === 'other') {
      const label = t('lobby.seat.removeName', { name });
      return (
        <Target label={label} onActivate={() => setRemoving({ seat, name })}>
          {t('lobby.seat.remove')}
        </Target>
      );
    }
    return (
      held === 'nobody' && (
        <Target key={String(lent)} onActivate={() => void give({ kind: lent ? 'give-back' : 'lend', seat })}>
          {t(lent ? 'lobby.seat.giveBack' : 'lobby.seat.lend')}
        </Target>
      )
    );
  }

  const empty = playful ? <Egg shell="#fffbec" className={styles.egg} /> : <Icon name="clock" className={styles.egg} />;
  return (
    <section className={styles.felt} aria-label={t('lobby.room.seats')}>
      <ul className={lists.list}>
        {seats.map((seat, at) => (
          <li key={at} className={classes(styles.seat, isFree(seat) && styles.free)}>
            {isFree(seat) ? (
              empty
            ) : (
              <Avatar player={seat} seat={at} className={classes(styles.avatar, styles.hatched)} />
            )}
            <p className={styles.words}>
              <b>
                <bdi>{isFree(seat) ? t('lobby.seat.free') : seat.name}</bdi>
              </b>
              {seatState(t, seat)}
            </p>
            {action(seat, at)}
          </li>
        ))}
        {screens.map(({ guest, away }) => (
          <li key={`screen ${guest}`} className={styles.seat}>
            <Icon name="television" className={styles.egg} />
            <p className={styles.words}>
              <b>{t('lobby.seat.screen')}</b>
              {t(away ? 'lobby.seat.away' : 'lobby.seat.showsTable')}
            </p>
            <Target onActivate={() => void give({ kind: 'turn-away', guest })}>{t('lobby.seat.remove')}</Target>
          </li>
        ))}
      </ul>
      <Refused refusal={refusal} />
      {removing && names[removing.seat] === removing.name && (
        <Question
          title={t('lobby.seat.removeQuestion', { name: nameAmong(names, removing.seat) })}
          answer={t('lobby.seat.remove')}
          onAnswer={() => {
            setRemoving(undefined);
            void give({ kind: 'remove', seat: removing.seat });
          }}
          onKeep={() => setRemoving(undefined)}
        />
      )}
    </section>
  );
}
