import type { ReactNode } from 'react';
import type { Place } from '../../boards/arrange';
import type { BoardProps } from '../../contract';
import { ErrandScene } from '../../errands/ErrandScene';
import type { Card } from '../../errands/faces';
import { rightAnswer } from '../../errands/quiz/quiz';
import { Speaker } from '../../errands/Speaker';
import { useErrandLayout } from '../../errands/useErrandLayout';
import { BigHalf } from './BigHalf';
import styles from './Board.module.css';
import { halfWithButtons } from './layout';
import type { QuestionState } from './questions';

/** A quiz whose tile is large enough for a finger to count along, with hens who say the answers. */
export function HowManyBoard({ state, limits }: BoardProps<QuestionState>): ReactNode {
  const { task, errand, opening, answers, right, misses, lesson } = state;
  const card = opening?.card ?? (state.shown[0] as Card);
  const { half, buttons } = halfWithButtons(useErrandLayout(limits).task, answers.length, card.faces.length > 1);
  const solved = state.stage === 'solved';
  // Pips to count back come out from under the cover, and pips to count on come from outside.
  const from = { x: task === 'count-back' ? -1 : 0.6, y: task === 'count-back' ? 0 : -0.8 };
  return (
    <>
      <ErrandScene
        errand={errand}
        limits={limits}
        moment={solved ? 'solved' : lesson.length > 0 ? 'teaching' : 'asking'}
        brought={solved ? rightAnswer(state).number : 0}
        from={half}
      />
      <BigHalf
        card={card}
        place={half}
        lit={lesson[0]?.lit}
        open={solved}
        hen={(errand.hen + 8) % 9}
        from={card.faces.length > 1 && !opening && !solved && misses === 0 ? from : undefined}
      />
      <div className={solved ? styles.answered : undefined}>
        {!opening &&
          answers.map(
            ({ id, number }, at) =>
              (!solved || id === right) && (
                <Speaker
                  key={id}
                  id={id}
                  place={buttons[at] as Place}
                  hen={(errand.hen + at + 1) % 9}
                  text={String(number)}
                  chosen={solved && id === right}
                />
              ),
          )}
      </div>
    </>
  );
}
