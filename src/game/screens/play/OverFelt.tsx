import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { NO_SEAT, type MatchView, type Send } from '../../match/view';
import type { Player } from '../../rules/game';
import { Avatar } from '../Avatar';
import type { Shout } from '../company';
import styles from './Playing.module.css';

interface OverFeltProps {
  view: MatchView;
  send: Send;
  shout: Shout | undefined;
}

/** What comes and goes above the table: a shout, and the buttons that are only sometimes needed. */
export function OverFelt({ view: { players, seat, stuck, toCall }, send, shout }: OverFeltProps): ReactNode {
  const { t, text } = useWords();
  return (
    <>
      <div className={styles.callPlace} role="status">
        {shout && (
          <p key={`${shout.seat} ${shout.phrase.key}`} className={styles.call} data-call="">
            <Avatar player={players[shout.seat] as Player} seat={shout.seat} className={styles.caller} />
            {shout.picture}
            {text(shout.phrase)}
          </p>
        )}
      </div>
      <div className={styles.overFelt}>
        {stuck && seat !== NO_SEAT ? (
          <Target
            key="rest"
            look="accent"
            className={styles.offer}
            data-offer=""
            onActivate={(method) => void send({ kind: 'draw-the-rest' }, method)}
          >
            <Icon name="skip" />
            {t('game.say.drawTheRest')}
          </Target>
        ) : (
          toCall !== undefined && (
            <Target
              key="call"
              look="accent"
              className={styles.offer}
              data-offer=""
              onActivate={(method) => void send({ kind: 'call', by: toCall }, method)}
            >
              {t('game.say.lastTile')}
            </Target>
          )
        )}
      </div>
    </>
  );
}
