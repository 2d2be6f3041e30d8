import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { callLastTile, drawTheRest, seatToCall, type Match } from '../../match/match';
import { lastRound, type Player } from '../../rules/game';
import { Avatar } from '../Avatar';
import styles from './Playing.module.css';
import type { Call } from './useTableTalk';

interface OverFeltProps {
  match: Match;
  onChange(match: Match): void;
  call: Call | undefined;
  stuck: boolean;
}

/** What comes and goes above the table: a call, and the buttons that are only sometimes needed. */
export function OverFelt({ match, onChange, call, stuck }: OverFeltProps): ReactNode {
  const { t, text } = useWords();
  return (
    <>
      <div className={styles.callPlace} role="status">
        {call && (
          <p key={`${call.seat} ${call.phrase.key}`} className={styles.call} data-call="">
            <Avatar player={match.game.players[call.seat] as Player} seat={call.seat} className={styles.caller} />
            {text(call.phrase)}
          </p>
        )}
      </div>
      <div className={styles.overFelt}>
        {stuck ? (
          <Target
            key="rest"
            look="accent"
            className={styles.offer}
            data-offer=""
            onActivate={() => onChange(drawTheRest(match))}
          >
            <Icon name="skip" />
            {t('game.say.drawTheRest')}
          </Target>
        ) : (
          seatToCall(lastRound(match.game)) !== undefined && (
            <Target
              key="call"
              look="accent"
              className={styles.offer}
              data-offer=""
              onActivate={() => onChange(callLastTile(match))}
            >
              {t('game.say.lastTile')}
            </Target>
          )
        )}
      </div>
    </>
  );
}
