import type { ReactNode } from 'react';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import type { BoardProps } from '../../contract';
import { ErrandScene } from '../../errands/ErrandScene';
import { BLANK, pipKeys, type Card } from '../../errands/faces';
import { PipCard } from '../../errands/PipCard';
import { shapeOfQuiz } from '../../errands/quiz/cards';
import { quizPlaces } from '../../errands/quiz/layout';
import { rightAnswer, type QuizState } from '../../errands/quiz/quiz';
import { useErrandLayout } from '../../errands/useErrandLayout';
import { Choice } from '../../runner/Choice';
import { boxAt } from '../../runner/OpenPlace';
import { useHens } from '../../runner/useHens';
import styles from './Board.module.css';
import { Homestead } from './Homestead';

/** A card on a coop is small, so it stands alone where the coop would be under this many times the least target. */
const LEAST_HOME = 1.9;

/** The tile that is asked about. Its other half is a gap, which the right answer fills. */
function modelOf({ shown: [model], stage }: QuizState, answer: Card): Card | undefined {
  return (
    model && { id: model.id, faces: [model.faces[0], stage === 'solved' ? answer.faces[0] : { ...BLANK, gap: true }] }
  );
}

export default function NumeralsBoard({ state, limits }: BoardProps<QuizState>): ReactNode {
  const { t } = useWords();
  const { errand, answers, right, stage, lesson } = state;
  const places = quizPlaces({ ...shapeOfQuiz(state), shownWidth: 2 }, answers.length, useErrandLayout(limits).task);
  const housed = useHens() && (places.answers[0] as Place).side >= LEAST_HOME * limits.minSide;
  const [solved, lit] = [stage === 'solved', lesson[0]?.lit];
  const answer = rightAnswer(state);
  const model = modelOf(state, answer.card as Card);
  const isTaught = (card: Card): boolean => [card.id, ...pipKeys(card)].some((key) => lit?.includes(key));
  return (
    <>
      <ErrandScene
        errand={errand}
        limits={limits}
        moment={solved ? 'solved' : lit ? 'teaching' : 'asking'}
        brought={solved ? answer.number : 0}
        from={places.answers[answers.indexOf(answer)]}
      />
      {model && (
        <div style={boxAt(places.shown[0] as Place)} role="img" aria-label={t('errands.say.shown')}>
          <PipCard card={model} lit={lit} />
        </div>
      )}
      {answers.map(({ id, card }, at) => {
        const found = solved && id === right;
        const out = found || isTaught(card as Card);
        return (
          <div
            key={id}
            className={styles.answer}
            style={boxAt(places.answers[at] as Place, 1)}
            data-stands={out ? 'out' : solved || lit ? 'back' : undefined}
          >
            <Choice id={id} className={styles.choice} label={t('errands.say.choice', { letter: 'ABCD'[at] })}>
              {housed && <Homestead errand={errand} found={found} />}
              <span className={housed ? styles.plate : styles.alone}>
                <PipCard card={card as Card} lit={lit} />
              </span>
            </Choice>
          </div>
        );
      })}
    </>
  );
}
