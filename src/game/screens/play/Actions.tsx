import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { Name } from '../../../ui/Name';
import { useWords } from '../../../words/useWords';
import { namesOf } from '../../match/names';
import { canAct, type MatchView } from '../../match/view';
import type { Player } from '../../rules/game';
import { movesFor } from '../../rules/view';
import { Avatar } from '../Avatar';
import styles from './Actions.module.css';
import type { Choosing } from './useChoosing';
import { Yard } from './Yard';

interface ActionsProps {
  view: MatchView;
  choosing: Choosing;
  marking: boolean;
  terse: boolean;
}

/** The yard, whose hand this is, and Hint. */
export function Actions({ view, choosing, marking, terse }: ActionsProps): ReactNode {
  const { t } = useWords();
  const { seat, shared } = view;
  const player = view.players[seat] as Player;
  const active = canAct(view);
  const yours = active && !shared;
  const moves = active ? movesFor(view) : [];
  const { travelling } = choosing;
  const urged = marking && !travelling && !view.drawn && moves.some(({ kind }) => kind === 'draw' || kind === 'pass');
  // Keeping a drawn tile has a button apart from the yard's, so that tapping the yard again changes nothing.
  const keeping = view.drawn && moves.some(({ kind }) => kind === 'pass');

  return (
    <div className={styles.actions} data-keeping={keeping || undefined}>
      <Yard
        count={view.yardCount}
        urged={urged}
        terse={terse}
        spent={view.moves.at(-1)?.kind === 'draw' || (travelling !== undefined && travelling.kind !== 'play')}
        disabled={!active}
        onActivate={choosing.cluck}
      />
      <div key={seat} className={styles.me} data-me="" data-turn={(shared && active) || undefined}>
        <Avatar player={player} seat={seat} className={styles.myHen} />
        {yours ? (
          <span className={styles.myName}>{t('game.yourTurn')}</span>
        ) : (
          <Name name={player.name} among={namesOf(view)} className={styles.myName} />
        )}
      </div>
      {keeping ? (
        <Target
          key="keep"
          look={choosing.playable.length === 0 ? 'accent' : 'button'}
          disabled={travelling?.kind === 'pass'}
          className={styles.hint}
          label={t('game.say.keep')}
          data-keep=""
          onActivate={choosing.keep}
        >
          <Icon name="check" />
          <span className={styles.word}>{t('game.say.keep')}</span>
        </Target>
      ) : (
        <Target
          key="hint"
          data-hint=""
          className={styles.hint}
          label={t('common.hint')}
          disabled={!active}
          onActivate={choosing.hint}
        >
          <Icon name="hint" />
          <span className={styles.word}>{t('common.hint')}</span>
        </Target>
      )}
    </div>
  );
}
