import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { useWords } from '../../../words/useWords';
import type { BoardProps } from '../../contract';
import { ErrandScene } from '../../errands/ErrandScene';
import { useErrandLayout } from '../../errands/useErrandLayout';
import { Choice } from '../../runner/Choice';
import { BigHalf, squareAt } from './BigHalf';
import styles from './Board.module.css';
import { ADD, BACK, DONE, givenCard, type GiveState } from './give';
import { givePlaces } from './layout';

export function GiveBoard({ state, limits }: BoardProps<GiveState>): ReactNode {
  const { t } = useWords();
  const { errand, lesson } = state;
  const { half, add, back, done } = givePlaces(useErrandLayout(limits).task);
  return (
    <>
      <ErrandScene errand={errand} limits={limits} moment="asking" />
      <BigHalf card={givenCard(state)} place={half} lit={lesson[0]?.lit} />
      <Choice
        id={ADD}
        look="button"
        keypad
        className={styles.button}
        style={squareAt(add)}
        label={t('countingOut.say.give.add')}
      >
        <Icon name="plus" />
      </Choice>
      <Choice
        id={DONE}
        look="accent"
        className={styles.button}
        style={squareAt(done)}
        label={t('countingOut.say.give.done')}
      >
        <Icon name="check" />
      </Choice>
      <Choice
        id={BACK}
        look="button"
        keypad
        className={styles.button}
        style={squareAt(back)}
        label={t('countingOut.say.give.back')}
      >
        <Icon name="undo" />
      </Choice>
    </>
  );
}
