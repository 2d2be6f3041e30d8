import type { Item } from '../../../storage/item';
import type { Random } from '../../../tiles/random';
import { span } from '../../boards/counts';
import type { ColorNameDials, Task } from './levels';
import { colorsId, goesHome, type Piece, type Question } from './state';

/** Red and green, in the usual palette. They are the pair that is most often mixed up, so they often meet. */
const RED_AND_GREEN = [3, 2];
const IN_ORDER_TAUGHT = [...RED_AND_GREEN, 1, ...span(4, 9)];
const TO_SORT = 4;
/** A pair that was mixed up keeps coming back until this many boards have gone well. */
const BOARDS_TO_CLEAR = 3;

const colorsInPlay = ({ colors }: ColorNameDials): number[] => IN_ORDER_TAUGHT.slice(0, colors);

function mixedUp(played: readonly Item[]): number[] | undefined {
  const pair = played
    .slice(-BOARDS_TO_CLEAR)
    .flatMap(({ responses }) => responses.find(({ confused }) => confused)?.confused ?? [])
    .at(-1);
  return pair && [pair.wanted, pair.picked];
}

/** In matching and sorting they are at stake on every other board, so that no run of luck goes round them. */
function shareOfRedAndGreen({ task }: ColorNameDials, played: readonly Item[]): number {
  const last = played.at(-1)?.shown;
  if (!goesHome(task)) return 0.25;
  if (!last) return 0.5;
  return last.every((id) => RED_AND_GREEN.some((color) => id === colorsId([color]))) ? 0.2 : 1;
}

/** The colors that this board is about. The answer is as likely to be any of them. */
function atStake(dials: ColorNameDials, random: Random, played: readonly Item[]): number[] {
  const inPlay = colorsInPlay(dials);
  const again = mixedUp(played);
  if (again && random.float() < 0.8) return again;
  if (random.float() < shareOfRedAndGreen(dials, played)) return RED_AND_GREEN;
  if (dials.task !== 'hear' || dials.colors === 2) return inPlay;
  // Mostly the names that the level adds.
  return dials.colors === 5 ? inPlay.slice(2) : inPlay.slice(random.float() < 0.8 ? 5 : 2);
}

/** How many pips a half has is left to chance, so that it says nothing of the color. */
function piece(colors: readonly number[], random: Random, id = colorsId(colors)): Piece {
  return { id, colors, pips: colors.map(() => random.int(1, 5)) };
}

function oneColor(task: Task, colors: number[], asked: number[], random: Random): Question {
  const options = random.shuffle(colors).map((color) => piece([color], random));
  if (task === 'hear') return { options, models: [], called: [random.pick(asked)], odds: asked.length };
  const line = span(1, task === 'sort' ? TO_SORT : 1).map(() => random.pick(asked));
  // Sorting needs two kinds.
  const mixed = task === 'sort' && asked.length > 1;
  if (mixed && new Set(line).size === 1) return oneColor(task, colors, asked, random);
  const models = line.map((color, at) => piece([color], random, `model-${at}`));
  return { options, models, called: [], odds: asked.length ** line.length - (mixed ? asked.length : 0) };
}

/** Each color is on two tiles or more, so that no one color gives the answer. */
function pairsOf(colors: readonly number[], { task, choices }: ColorNameDials): number[][] {
  const all = colors.flatMap((first, at) => colors.slice(at + 1).map((second) => [first, second]));
  const ring = colors.map((color, at) => [color, colors[(at + 1) % colors.length] as number]);
  return (task === 'both' && choices > 4 ? all : ring).slice(0, choices);
}

function twoColors(dials: ColorNameDials, colors: number[], random: Random): Question {
  const pairs = pairsOf(random.shuffle(colors), dials);
  const options = random.shuffle(pairs).map((pair) => piece(random.shuffle(pair), random));
  const answer = random.pick(options);
  const question = { options, models: [], odds: options.length };
  if (dials.task === 'both') return { ...question, called: random.shuffle(answer.colors) };
  const rival = random.shuffle(pairs).find((pair) => pair.filter((one) => answer.colors.includes(one)).length === 1);
  const among = rival ?? colors;
  return {
    ...question,
    called: among.filter((color) => answer.colors.includes(color)).slice(0, 1),
    barred: among.find((color) => !answer.colors.includes(color)),
  };
}

export function dealQuestion(dials: ColorNameDials, random: Random, played: readonly Item[] = []): Question {
  const { task, choices } = dials;
  const asked = random.shuffle(atStake(dials, random, played));
  const colors = [...new Set([...asked, ...random.shuffle(colorsInPlay(dials))])];
  if (task === 'both') return twoColors(dials, colors.slice(0, choices > 3 ? 4 : 3), random);
  if (task === 'but') return twoColors(dials, colors.slice(0, Math.max(3, choices)), random);
  return oneColor(task, colors.slice(0, choices), asked.slice(0, choices), random);
}
