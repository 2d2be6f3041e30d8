import { FEWEST_CHOICES, type Area, type Place } from '../../boards/arrange';
import { span } from '../../boards/counts';
import { errandLayout } from '../../errands/layout';
import { answersThatFit, WORD_WIDTH, type QuizShape } from '../../errands/quiz/layout';
import type { ColorNameDials, Task } from './levels';
import { goesHome, type ColorNameState } from './state';

const PITCH = 1.08;
const LARGEST_HOME = 300;

export function shapeOf(task: Task): QuizShape {
  if (task === 'name') return { shown: 1, shownWidth: 2, answerWidth: WORD_WIDTH };
  return { shown: 0, shownWidth: 2, answerWidth: task === 'both' || task === 'but' ? 2 : 1 };
}

export interface HomesLayout {
  readonly homes: readonly Place[];
  /** Where the one whose turn it is stands, and then those who wait behind her. */
  readonly line: readonly Place[];
}

/** The homes in a row, and the line in front of them. */
export function homesLayout(homes: number, travelers: number, felt: Area): HomesLayout {
  const { left, top, width, height, minSide } = errandLayout(felt, false).task;
  const side = Math.min(LARGEST_HOME, width / (homes * PITCH), Math.max(minSide, height * 0.52));
  const front = Math.min(Math.max(side, width * 0.42) * 0.85, width * 0.42, Math.max(1, height - side) * 0.86);
  const spare = Math.max(0, height - side - front);
  const [middle, pitch] = [left + width / 2, Math.min(width / homes, side * 1.5)];
  const ground = top + height - spare * 0.25;
  const behind = Math.min(front * 0.55, (width - front) / 2 / Math.max(1, travelers - 1));
  return {
    homes: span(0, homes - 1).map((at) => ({
      x: middle + (at - (homes - 1) / 2) * pitch,
      y: top + spare * 0.35 + side / 2,
      side,
      angle: 0,
    })),
    line: span(0, travelers - 1).map((at) =>
      at === 0
        ? { x: middle, y: ground - front / 2, side: front, angle: 0 }
        : { x: middle - front / 2 - (at - 0.5) * behind, y: ground - behind / 2, side: behind, angle: 0 },
    ),
  };
}

export function choicesThatFit({ task, choices }: ColorNameDials, felt: Area): number {
  if (!goesHome(task)) return answersThatFit(shapeOf(task), choices, felt);
  return Math.max(FEWEST_CHOICES, Math.floor(errandLayout(felt, false).task.width / (felt.minSide * PITCH)));
}

/** In line, or at the door of her home, beside those who came before her. */
export function travelerPlace({ options, models, found }: ColorNameState, at: number, layout: HomesLayout): Place {
  const id = found[at];
  if (id === undefined) return layout.line[at - found.length] as Place;
  const home = layout.homes[options.findIndex((option) => option.id === id)] as Place;
  const before = found.slice(0, at).filter((other) => other === id).length;
  const across = ([0.3, -0.3, 0] as const)[before] ?? 0;
  const side = home.side * (models.length > 1 ? 0.44 : 0.6);
  return { x: home.x + across * home.side * 0.85, y: home.y + home.side * 0.56 - side / 2, side, angle: 0 };
}
