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
import { untouched, type TouchState } from './touch';

export function TouchBoard({ state, limits }: BoardProps<TouchState>): ReactNode {
  const { t } = useWords();
  const hens = useHens();
  const { errand, shown, touched, marked, lesson, question } = state;
  const half = halfToTouch(useErrandLayout(limits).task);
  const keys = pipKeys(shown[0]);
  const places = shown[0].faces[0].pips.map((pip) => onPip(half, pip, TOUCH_PITCH));
  const teaching = !question && lesson.length > 0;
  const solved = !question && untouched(state).length === 0;
  const last = touched.at(-1);
  const picture = hens ? <Thing name={errand.thing} /> : <Icon name="check" />;
  return (
    <>
      <ErrandScene
        errand={errand}
        limits={limits}
        moment={solved ? 'solved' : teaching ? 'teaching' : 'asking'}
        // Things in the basket would tell how many there are.
        brought={question ? 0 : touched.length}
        from={places[keys.indexOf(last ?? '')]}
      />
      <BigHalf card={shown[0]} place={half} lit={lesson[0]?.lit} />
      {places.map((place, at) => {
        const key = keys[at] as string;
        const label = t('countingOut.say.pip', { letter: 'ABCDE'[at] });
        return (
          <Choice key={key} id={key} className={styles.pip} style={squareAt(place)} label={label}>
            {touched.length === 0 && !teaching && <span className={styles.beckon} />}
            {touched.includes(key) && (
              <span className={marked || solved ? styles.counted : styles.hatching}>{picture}</span>
            )}
            {key === last && !marked && !solved && <span className={styles.latest} />}
          </Choice>
        );
      })}
    </>
  );
}
