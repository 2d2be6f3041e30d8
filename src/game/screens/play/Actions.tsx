import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { peopleOf, type Match } from '../../match/match';
import { lastRound, type Player } from '../../rules/game';
import { legalMoves } from '../../rules/view';
import { Avatar } from '../Avatar';
import styles from './Actions.module.css';
import type { Turn } from './useTurn';
import { Yard } from './Yard';

interface ActionsProps {
  match: Match;
  /** The person who has the screen. */
  seat: number;
  turn: Turn;
  marking: boolean;
}

/** The yard, whose hand this is, and Hint. */
export function Actions({ match, seat, turn, marking }: ActionsProps): ReactNode {
  const { t } = useWords();
  const round = lastRound(match.game);
  const player = match.game.players[seat] as Player;
  const shared = peopleOf(match).length > 1;
  const yours = turn.active && !shared;
  const moves = turn.active ? legalMoves(round) : [];
  const urged = marking && !round.drawn && moves.some(({ kind }) => kind === 'draw' || kind === 'pass');
  // Keeping a drawn tile has a button apart from the yard's, so that tapping the yard again changes nothing.
  const keeping = round.drawn && moves.some(({ kind }) => kind === 'pass');

  return (
    <div className={styles.actions}>
      <Yard
        count={round.yard.length}
        urged={urged}
        spent={round.drawn !== undefined}
        disabled={!turn.active}
        onActivate={turn.cluck}
      />
      <div key={seat} className={styles.me} data-me="" data-turn={(shared && turn.active) || undefined}>
        <Avatar player={player} seat={seat} className={styles.myHen} />
        <bdi className={styles.myName}>{yours ? t('game.yourTurn') : player.name}</bdi>
      </div>
      {keeping ? (
        <Target
          key="keep"
          look={turn.playable.length === 0 ? 'accent' : 'button'}
          className={styles.hint}
          label={t('game.say.keep')}
          data-keep=""
          onActivate={turn.keep}
        >
          <Icon name="check" />
          <span className={styles.word}>{t('game.say.keep')}</span>
        </Target>
      ) : (
        <Target
          key="hint"
          className={styles.hint}
          label={t('common.hint')}
          disabled={!turn.active}
          onActivate={turn.hint}
        >
          <Icon name="hint" />
          <span className={styles.word}>{t('common.hint')}</span>
        </Target>
      )}
    </div>
  );
}
