import { FEWEST_CHOICES, type Area, type Place } from '../../boards/arrange';
import { inCells, sideInCells, type Cell } from '../../boards/cells';
import { span } from '../../boards/counts';
import { errandLayout } from '../layout';

/** What a quiz puts on the felt. Widths are in faces. */
export interface QuizShape {
  readonly shown: number;
  readonly shownWidth: number;
  readonly answerWidth: number;
}

const cellOf = (faces: number): Cell => ({ width: faces + 0.2, height: 1.24, angle: 0 });
const SHARES = [0.5, 0.45, 0.4, 0.35, 0.3, 0.55, 0.6];

/** The question above the answers or, on a low felt, beside them: whichever leaves the smaller of the two bigger. */
function split(shape: QuizShape, answers: number, area: Required<Area>): { question: Area; answers: Area } {
  if (shape.shown === 0) return { question: area, answers: area };
  const { left, top, width, height, minSide } = area;
  const above = SHARES.map((share) => ({
    question: { ...area, height: height * share },
    answers: { ...area, top: top + height * share, height: height * (1 - share) },
  }));
  const beside = SHARES.map((share) => ({
    question: { ...area, width: width * share },
    answers: { ...area, left: left + width * share, width: width * (1 - share) },
  }));
  function merit(way: (typeof above)[number], at: number): number {
    const answerSide = sideInCells(answers, cellOf(shape.answerWidth), way.answers);
    const smaller = Math.min(answerSide, sideInCells(shape.shown, cellOf(shape.shownWidth), way.question));
    return answerSide < minSide ? answerSide - minSide : smaller * (at < above.length ? 1.15 : 1);
  }
  const ways = [...above, ...beside].map((way, at) => ({ way, merit: merit(way, at) }));
  return ways.reduce((best, one) => (one.merit > best.merit ? one : best)).way;
}

export function quizPlaces(
  shape: QuizShape,
  answers: number,
  area: Required<Area>,
): { shown: Place[]; answers: Place[] } {
  const parts = split(shape, answers, area);
  return {
    shown: inCells(shape.shown, cellOf(shape.shownWidth), parts.question),
    answers: inCells(answers, cellOf(shape.answerWidth), parts.answers),
  };
}

export function answersThatFit(shape: QuizShape, wanted: number, felt: Area): number {
  const { task } = errandLayout(felt);
  const fits = (count: number): boolean => (quizPlaces(shape, count, task).answers[0]?.side ?? 0) >= felt.minSide;
  return span(FEWEST_CHOICES, wanted).findLast(fits) ?? FEWEST_CHOICES;
}
