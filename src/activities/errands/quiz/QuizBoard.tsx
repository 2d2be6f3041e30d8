import type { CSSProperties, ReactNode } from 'react';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import type { BoardProps } from '../../contract';
import { Choice } from '../../runner/Choice';
import { ErrandScene } from '../ErrandScene';
import type { Card } from '../faces';
import { PipCard } from '../PipCard';
import { Speaker } from '../Speaker';
import { useErrandLayout } from '../useErrandLayout';
import { quizPlaces } from './layout';
import { isHidden, rightAnswer, type QuizState } from './quiz';
import styles from './QuizBoard.module.css';

function boxOf({ x, y, side }: Place, { faces }: Card): CSSProperties {
  const width = side * faces.length;
  return { left: x - width / 2, top: y - side / 2, width, height: side, '--side': `${side}px` } as CSSProperties;
}

const covered = ({ id, faces }: Card): Card => ({
  id,
  faces: faces.map((face) => ({ ...face, covered: true })) as unknown as Card['faces'],
});

export function QuizBoard({ state, limits }: BoardProps<QuizState>): ReactNode {
  const { t } = useWords();
  const { errand, shown, answers, right, stage, lesson } = state;
  const { task } = useErrandLayout(limits);
  const shape = {
    shown: shown.length,
    shownWidth: shown[0]?.faces.length ?? 1,
    answerWidth: answers[0]?.card?.faces.length ?? 1,
  };
  const places = quizPlaces(shape, answers.length, task);
  const solved = stage === 'solved';
  const lit = lesson[0]?.lit;
  return (
    <>
      <ErrandScene
        errand={errand}
        limits={limits}
        moment={solved ? 'solved' : lit ? 'teaching' : 'asking'}
        brought={solved ? rightAnswer(state).number : 0}
        from={places.answers[answers.findIndex(({ id }) => id === right)]}
      />
      {shown.map((card, at) => (
        <div
          key={card.id}
          className={styles.card}
          style={boxOf(places.shown[at] as Place, card)}
          role="img"
          aria-label={t('errands.say.shown')}
        >
          <PipCard card={isHidden(state) ? covered(card) : card} lit={lit} open={solved} />
        </div>
      ))}
      {(stage === 'ask' || solved) &&
        answers.map(({ id, number, card }, at) =>
          card ? (
            <Choice
              key={id}
              id={id}
              className={styles.card}
              style={boxOf(places.answers[at] as Place, card)}
              label={t('errands.say.choice', { letter: 'ABCDEF'[at] })}
            >
              <PipCard card={card} lit={lit} />
            </Choice>
          ) : (
            <Speaker
              key={id}
              id={id}
              place={places.answers[at] as Place}
              hen={(errand.hen + at + 1) % 9}
              text={String(number)}
              chosen={solved && id === right}
            />
          ),
        )}
    </>
  );
}
