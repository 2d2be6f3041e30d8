import type { Place } from '../../boards/arrange';
import { isSlot, withFaces, type Card } from '../faces';
import { WORD_WIDTH, type QuizShape } from './layout';
import type { Quiz, QuizState } from './quiz';

export function shapeOfQuiz({ shown, answers, several }: Quiz): QuizShape {
  return {
    shown: shown.length,
    shownWidth: Math.max(1, ...shown.map(({ faces }) => faces.length)),
    answerWidth: answers.every(({ say }) => say)
      ? WORD_WIDTH
      : Math.max(1, ...answers.map(({ card }) => card?.faces.length ?? 1)),
    inRow: several?.inOrder ?? shown.some(isSlot),
    onlySlots: shown.every(isSlot),
  };
}

/** Where each right card goes, in turn: to a slot, or to the gap in a tile. */
export function gapPlaces(shown: readonly Card[], places: readonly Place[]): Place[] {
  return shown.flatMap((card, at) => {
    const place = places[at] as Place;
    if (isSlot(card)) return place;
    const middle = (card.faces.length - 1) / 2;
    return card.faces.flatMap(({ gap }, face) => (gap ? { ...place, x: place.x + (face - middle) * place.side } : []));
  });
}

/** The half that was picked, once it has joined a tile. */
export function joinedHalf({ shown, answers, taken }: QuizState): Card | undefined {
  const picked = answers.find(({ id }) => id === taken[0])?.card;
  const wanted = shown.some((card) => !isSlot(card) && card.faces.some(({ gap }) => gap));
  return wanted && picked?.faces.length === 1 ? picked : undefined;
}

/** The shown cards as they are drawn: under covers for a glance, and with the half that has joined them. */
export function shownCards(state: QuizState): Card[] {
  const joined = joinedHalf(state)?.faces[0];
  return state.shown.map((card) =>
    withFaces(card, (face) => {
      if (face.gap) return joined ? { ...joined, gap: true } : face;
      return state.glance ? { ...face, covered: true } : face;
    }),
  );
}
