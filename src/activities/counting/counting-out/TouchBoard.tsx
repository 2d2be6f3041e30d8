import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Thing } from '../../../ui/art/Thing';
import { useWords } from '../../../words/useWords';
import type { BoardProps } from '../../contract';
import { ErrandScene } from '../../errands/ErrandScene';
import { pipKeys } from '../../errands/faces';
import { useErrandLayout } from '../../errands/useErrandLayout';
import { Choice } from '../../runner/Choice';
import { useHens } from '../../runner/useHens';
import { BigHalf, onPip, squareAt } from './BigHalf';
import styles from './Board.module.css';
import { halfToTouch } from './layout';
import { TOUCH_PITCH } from './scatter';
import type { TouchState } from './touch';

export function TouchBoard({ state, limits }: BoardProps<TouchState>): ReactNode {
  const { t } = useWords();
  const playful = useHens();
  const { errand, shown, touched, marked, lesson } = state;
  const half = halfToTouch(useErrandLayout(limits).task);
  const keys = pipKeys(shown[0]);
  const places = shown[0].faces[0].pips.map((pip) => onPip(half, pip, TOUCH_PITCH));
  return (
    <>
      <ErrandScene errand={errand} limits={limits} moment="asking" />
      <BigHalf card={shown[0]} place={half} lit={lesson[0]?.lit} />
      {places.map((place, at) => {
        const key = keys[at] as string;
        return (
          <Choice
            key={key}
            id={key}
            className={styles.pip}
            style={squareAt(place)}
            label={t('countingOut.say.pip', { letter: 'ABCDE'[at] })}
          >
            {marked && touched.includes(key) && (playful ? <Thing name={errand.thing} /> : <Icon name="check" />)}
          </Choice>
        );
      })}
    </>
  );
}
