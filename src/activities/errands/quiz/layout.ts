import { FEWEST_CHOICES, type Area, type Place } from '../../boards/arrange';
import { inCells, type Cell } from '../../boards/cells';
import { span } from '../../boards/counts';
import { errandLayout } from '../layout';

/** What a quiz puts on the felt. Widths are in faces. */
export interface QuizShape {
  readonly shown: number;
  readonly shownWidth: number;
  readonly answerWidth: number;
  /** The shown cards keep to one row, since their order matters. */
  readonly inRow?: boolean;
  /** The shown cards are only places for right answers, so they can be small. */
  readonly onlySlots?: boolean;
}

export interface QuizPlaces {
  readonly shown: Place[];
  readonly answers: Place[];
  /** There is room round each card for what holds it. */
  readonly roomy: boolean;
}

/** In sides: room for a hen to say a color's name, or "4 and 3", in the largest print. */
export const WORD_WIDTH = 1.54;

/** The space between cards, in sides. */
const GAPS = { roomy: { across: 0.3, down: 0.56 }, snug: { across: 0.12, down: 0.14 } };
type Gaps = typeof GAPS.roomy;

/** Trimmings go before a card gets smaller than this. */
const ROOMY_SIDE = 92;
/** A few cards for a small child may be this much bigger than tiles usually get. */
const ZOOM = 1.25;
const SHARES = [0.5, 0.45, 0.4, 0.35, 0.3, 0.25, 0.55, 0.6, 0.65];
/** A question reads best above its answers, and is put beside them only for a gain like this. */
const GAIN_BESIDE = 1.3;
/** A slot needs this share of an answer's size, and a shown card this share of the least target's. */
const [SLOT_SHARE, SHOWN_SHARE] = [0.62, 0.75];

function laid(count: number, faces: number, gaps: Gaps, area: Required<Area>, inRow = false): Place[] {
  const cell: Cell = { width: faces + gaps.across, height: 1 + gaps.down, angle: 0 };
  const height = inRow ? Math.min(area.height, (area.width / count / cell.width) * cell.height) : area.height;
  return inCells(count, cell, { width: area.width / ZOOM, height: height / ZOOM, minSide: 0 }).map((place) => ({
    x: area.left + place.x * ZOOM,
    y: area.top + (area.height - height) / 2 + place.y * ZOOM,
    side: place.side * ZOOM,
    angle: 0,
  }));
}

const sideOf = ([place]: readonly Place[]): number => place?.side ?? Infinity;
const leastSide = ({ shown, answers }: QuizPlaces, { onlySlots }: QuizShape): number =>
  Math.min(sideOf(shown) / (onlySlots ? SLOT_SHARE : 1), sideOf(answers));

/** The question above the answers or, on a low felt, beside them: whichever leaves the smaller of the two bigger. */
function bestSplit(shape: QuizShape, answers: number, area: Required<Area>, gaps: Gaps): QuizPlaces {
  const { left, top, width, height, minSide } = area;
  const within = (question: Required<Area>, rest: Required<Area>): QuizPlaces => ({
    shown: laid(shape.shown, shape.shownWidth, gaps, question, shape.inRow),
    answers: laid(answers, shape.answerWidth, gaps, rest),
    roomy: gaps === GAPS.roomy,
  });
  if (shape.shown === 0) return within(area, area);
  const above = SHARES.map((share) =>
    within({ ...area, height: height * share }, { ...area, top: top + height * share, height: height * (1 - share) }),
  );
  const beside = SHARES.map((share) =>
    within({ ...area, width: width * share }, { ...area, left: left + width * share, width: width * (1 - share) }),
  );
  function merit(way: QuizPlaces): number {
    const lack = Math.min(0, sideOf(way.answers) - minSide);
    return lack || leastSide(way, shape) * (above.includes(way) ? GAIN_BESIDE : 1);
  }
  return [...above, ...beside].reduce((best, way) => (merit(way) > merit(best) + 0.01 ? way : best));
}

export function quizPlaces(shape: QuizShape, answers: number, area: Required<Area>, trimmed = false): QuizPlaces {
  const roomy = trimmed && bestSplit(shape, answers, area, GAPS.roomy);
  const fits = roomy && leastSide(roomy, shape) >= Math.max(ROOMY_SIDE, area.minSide);
  return fits ? roomy : bestSplit(shape, answers, area, GAPS.snug);
}

export function answersThatFit(shape: QuizShape, wanted: number, felt: Area): number {
  const { task } = errandLayout(felt);
  function fits(count: number): boolean {
    const places = quizPlaces(shape, count, task);
    return sideOf(places.answers) >= felt.minSide && leastSide(places, shape) >= felt.minSide * SHOWN_SHARE;
  }
  return span(FEWEST_CHOICES, wanted).findLast(fits) ?? FEWEST_CHOICES;
}
