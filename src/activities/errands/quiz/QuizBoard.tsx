import { useMemo, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Icon } from '../../../ui/art/Icon';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import type { BoardProps } from '../../contract';
import { cardBox } from '../cardBox';
import { Choice } from '../../runner/Choice';
import { useHens } from '../../runner/useHens';
import { ErrandScene } from '../ErrandScene';
import { isSlot, pipKeys, type Card } from '../faces';
import { PairingOff } from '../PairingOff';
import { PipCard } from '../PipCard';
import { Speaker } from '../Speaker';
import { useErrandLayout } from '../useErrandLayout';
import { gapPlaces, joinedHalf, shapeOfQuiz, shownCards } from './cards';
import { Holder } from './Holder';
import { quizPlaces, WORD_WIDTH, type QuizPlaces } from './layout';
import { isHidden, rightAnswer, type Answer, type QuizState } from './quiz';
import styles from './QuizBoard.module.css';

const travel = (from: Place, to: Place): string =>
  `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.side / from.side})`;

interface PartProps {
  state: QuizState;
  places: QuizPlaces;
}

/** What a lesson is not about steps back, and all does while two cards are paired off. */
function standingIn({ lesson: [beat] }: QuizState, card?: Card): 'away' | 'back' | undefined {
  if (beat?.pairing) return 'away';
  const others = beat && beat.lit.length > 0 && !(card && pipKeys(card).some((key) => beat.lit.includes(key)));
  return others ? 'back' : undefined;
}

function Shown({ state, places }: PartProps): ReactNode {
  const { t } = useWords();
  const { errand, stage, glance, lesson } = state;
  return shownCards(state).map((card, at) => (
    <div
      key={card.id}
      className={styles.card}
      style={cardBox(places.shown[at] as Place, card.faces.length)}
      data-standing={lesson[0]?.pairing && 'away'}
      {...(!isSlot(card) && { role: 'img', 'aria-label': t('errands.say.shown') })}
    >
      <PipCard
        card={card}
        lit={lesson[0]?.lit}
        open={stage === 'solved' && !(isSlot(card) && rightAnswer(state).card)}
        lifted={glance && !isHidden(state)}
        hen={errand.thing === 'egg' ? (errand.hen + 5) % 9 : undefined}
      />
    </div>
  ));
}

function Answers({ state, places, found, width }: PartProps & { found?: Answer; width: number }): ReactNode {
  const { t, text } = useWords();
  const { errand, shown, answers, taken, stage, lesson } = state;
  const held = useHens() && places.roomy;
  const gaps = gapPlaces(shown, places.shown);
  // Among cards, words get more than a square only in a row of their own.
  const hasRoom = (place: Place): boolean =>
    shapeOfQuiz(state).answerWidth === WORD_WIDTH ||
    (state.shown.length === 0 &&
      places.answers.filter(({ y }) => y === place.y).length === 1 &&
      place.side * WORD_WIDTH <= width);
  return answers.map(({ id, number, card, say }, at) => {
    const place = places.answers[at] as Place;
    const chosen = taken.includes(id);
    const standing = stage === 'solved' && !chosen ? 'back' : standingIn(state, card);
    if (!card)
      return (
        <div key={id} className={styles.speaker} data-standing={standing}>
          <Speaker
            id={id}
            place={place}
            across={say && hasRoom(place) ? WORD_WIDTH : 1}
            hen={(errand.hen + at + 1) % 9}
            text={say ? text(say) : `${number}`}
            chosen={chosen}
          />
        </div>
      );
    const gap = gaps[taken.indexOf(id)];
    const arrival = !gap ? 'chosen' : joinedHalf(state) ? 'joined' : 'placed';
    return (
      <div
        key={id}
        className={styles.card}
        style={{ ...cardBox(place, card.faces.length), transform: gap && travel(place, gap) }}
        data-standing={standing ?? (chosen ? arrival : undefined)}
      >
        {held && (!gap || state.several) && (
          <Holder errand={errand} faces={card.faces.length} glad={chosen || id === found?.id} />
        )}
        {/* In its gap it may be smaller than a target, and is one no longer. */}
        {gap ? (
          <PipCard card={card} lit={lesson[0]?.lit} />
        ) : (
          <Choice id={id} className={styles.choice} label={t('errands.say.choice', { letter: 'ABCDEF'[at] })}>
            <PipCard card={card} lit={lesson[0]?.lit} />
          </Choice>
        )}
        {id === found?.id && <Icon name="check" className={styles.found} />}
      </div>
    );
  });
}

interface QuizBoardProps extends BoardProps<QuizState> {
  /** Sets the shown cards in a ladder's own scenery. */
  scenery?: (places: QuizPlaces, shown: ReactNode) => ReactNode;
  /** What was found before this question, among the same answers. Its things are brought at once. */
  found?: Answer;
}

export function QuizBoard({ state, limits, scenery, found }: QuizBoardProps): ReactNode {
  const { errand, shown, answers, stage, taken, brings = rightAnswer(state).number } = state;
  const { task } = useErrandLayout(limits);
  const playful = useSettings().look === 'playful';
  const places = useMemo(
    () => quizPlaces(shapeOfQuiz(state), state.answers.length, task, playful),
    [state, task, playful],
  );
  const [beat] = state.lesson;
  const solved = stage === 'solved';
  const placeOf = (id?: string): Place | undefined =>
    places.answers[answers.findIndex((answer) => (answer.card?.id ?? answer.id) === id)] ??
    places.shown[shown.findIndex((card) => card.id === id)];
  const question = <Shown state={state} places={places} />;
  return (
    <>
      <ErrandScene
        errand={errand}
        limits={limits}
        moment={solved ? 'solved' : beat ? 'teaching' : 'asking'}
        brought={solved ? brings : (found?.number ?? 0)}
        from={
          places.shown[0] ?? placeOf(found && (!solved || found.number > 0) ? found.id : (taken.at(-1) ?? state.right))
        }
      />
      {scenery ? scenery(places, question) : question}
      {(stage === 'ask' || solved) && <Answers state={state} places={places} found={found} width={task.width} />}
      {beat?.pairing && <PairingOff pairing={beat.pairing} area={task} placeOf={placeOf} />}
    </>
  );
}
