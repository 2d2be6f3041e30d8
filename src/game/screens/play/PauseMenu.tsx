import { useState, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import type { InputMethod } from '../../../storage/item';
import { Icon, type IconName } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { NO_SEAT, type MatchView } from '../../match/view';
import { HandsShown } from '../end/HandsShown';
import { ScoreSheet } from '../end/ScoreSheet';
import { HouseRules } from '../review/HouseRules';
import type { HandOrder } from './handGrid';
import styles from './PauseMenu.module.css';

export interface MenuControls {
  readonly view: MatchView;
  readonly order: HandOrder;
  /** The screen has no height for a row of ways out, but the width for the whole menu. */
  readonly lowAndWide: boolean;
  onSort(): void;
  readonly onTakeBack: ((method: InputMethod) => void) | undefined;
  /** Someone who chooses by dwelling is looking without choosing. */
  readonly resting: boolean;
  onRest(resting: boolean): void;
  onClose(): void;
}

type Leaf = 'scores' | 'hands' | 'rules';

interface PauseMenuProps extends MenuControls {
  /** The ways out of the game, which stay in view. */
  exits?: ReactNode;
  /** What comes before the game's own buttons. */
  first?: ReactNode;
  /** Further buttons. */
  children?: ReactNode;
}

/** Everything about the game that is not a move. */
export function PauseMenu({ exits, first, children, ...controls }: PauseMenuProps): ReactNode {
  const { view, order, lowAndWide, onSort, onTakeBack, onRest, onClose } = controls;
  const { input } = useSettings();
  const { t } = useWords();
  const [leaf, setLeaf] = useState<Leaf>();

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
        {leaf === 'scores' && <ScoreSheet game={view.finished} />}
        {leaf === 'hands' && (
          <HandsShown
            game={view.finished}
            hands={view.openHands}
            scored={view.finished.rounds.length > view.roundNumber}
          />
        )}
        {leaf === 'rules' && <HouseRules rules={view.rules} />}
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
      title={t('game.roundOf', { round: view.roundNumber + 1, rounds: view.rules.rounds })}
      onClose={onClose}
      lead={
        <Target look="accent" className={styles.resume} onActivate={onClose}>
          <Icon name="play" />
          {t('common.resume')}
        </Target>
      }
      actions={exits && !lowAndWide && <div className={styles.menu}>{exits}</div>}
    >
      <div className={styles.menu}>
        {first}
        {input === 'dwell' && (
          <Target
            onActivate={() => {
              onRest(true);
              onClose();
            }}
          >
            <Icon name="eye" />
            {t('input.say.rest')}
          </Target>
        )}
        {view.seat !== NO_SEAT && (
          <>
            <Target
              disabled={!onTakeBack}
              onActivate={(method) => {
                onTakeBack?.(method);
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
          </>
        )}
        {view.openHands.some(Boolean) && leafButton('hands', 'eye')}
        {leafButton('scores', 'pencil')}
        {leafButton('rules', 'book')}
        {children}
        {lowAndWide && exits}
      </div>
    </Dialog>
  );
}
