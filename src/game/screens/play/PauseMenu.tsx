import { useState, type ReactNode } from 'react';
import { Icon, type IconName } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { isOpenHand, type Match } from '../../match/match';
import { lastRound } from '../../rules/game';
import { HandsShown } from '../end/HandsShown';
import { ScoreSheet } from '../end/ScoreSheet';
import { HouseRules } from '../review/HouseRules';
import type { HandOrder } from './handGrid';
import styles from './PauseMenu.module.css';

export interface MenuControls {
  readonly match: Match;
  readonly order: HandOrder;
  onSort(): void;
  readonly onTakeBack: (() => void) | undefined;
  onClose(): void;
}

type Leaf = 'scores' | 'hands' | 'rules';

/** Everything about the game that is not a move. The children are further buttons, such as ways out. */
export function PauseMenu({ children, ...controls }: MenuControls & { children?: ReactNode }): ReactNode {
  const { match, order, onSort, onTakeBack, onClose } = controls;
  const { game } = match;
  const { t } = useWords();
  const [leaf, setLeaf] = useState<Leaf>();
  const openSeats = game.players.flatMap((_, seat) => (isOpenHand(match, seat) ? [seat] : []));

  if (leaf) {
    const back = (): void => setLeaf(undefined);
    return (
      <Dialog
        key={leaf}
        wide
        title={t(`game.menu.${leaf}`)}
        onClose={back}
        actions={<Target onActivate={back}>{t('common.back')}</Target>}
      >
        {leaf === 'scores' && <ScoreSheet game={game} />}
        {leaf === 'hands' && <HandsShown game={game} seats={openSeats} />}
        {leaf === 'rules' && <HouseRules rules={game.rules} />}
      </Dialog>
    );
  }

  const leafButton = (name: Leaf, icon: IconName): ReactNode => (
    <Target onActivate={() => setLeaf(name)}>
      <Icon name={icon} />
      {t(`game.menu.${name}`)}
    </Target>
  );
  return (
    <Dialog
      title={t('game.roundOf', { round: lastRound(game).number + 1, rounds: game.rules.rounds })}
      onClose={onClose}
    >
      <div className={styles.menu}>
        <Target look="accent" className={styles.resume} onActivate={onClose}>
          <Icon name="play" />
          {t('common.resume')}
        </Target>
        <Target
          disabled={!onTakeBack}
          onActivate={() => {
            onTakeBack?.();
            onClose();
          }}
        >
          <Icon name="undo" />
          {t('game.takeBack')}
        </Target>
        <Target onActivate={onSort}>
          <Icon name="sort" />
          {t(`game.sort.${order}`)}
        </Target>
        {openSeats.length > 0 && leafButton('hands', 'eye')}
        {leafButton('scores', 'pencil')}
        {leafButton('rules', 'book')}
        {children}
      </div>
    </Dialog>
  );
}
