import { atMost } from '../../boards/dials';
import type { Activity, BoardLimits, Reply, Turn } from '../../contract';
import { dealErrand } from '../../errands/errand';
import { beatTurn, MOST_LESSONS } from '../../errands/lesson';
import { namePhrase } from '../rules';
import { dealQuestion } from './deal';
import { choicesThatFit } from './layout';
import { DIALS, LEVELS, type ColorNameDials } from './levels';
import { colorsId, isSolved, rightOption, suited, wantedOf, type ColorNameState, type Piece } from './state';
import { lessonOf, praiseOf, promptOf, tipOf } from './wording';

function fit(dials: ColorNameDials, limits: BoardLimits): ColorNameDials {
  // Two colors make only one tile.
  const colors = dials.task === 'both' || dials.task === 'but' ? Math.max(5, dials.colors) : dials.colors;
  const most = dials.task === 'both' ? dials.choices : colors;
  const choices = atMost(DIALS.choices, dials.choices, most, choicesThatFit(dials, limits), limits.maxTiles);
  return { ...dials, colors, choices };
}

function askedOf(state: ColorNameState): string {
  const { task, barred } = state;
  const colors = wantedOf(state).map((color) => `color ${color}`);
  if (task === 'sort') return task;
  return barred ? `${colors.join()}, no color ${barred}` : `${task} ${colors.join(' and ')}`;
}

function turn(state: ColorNameState): Turn {
  const { task, options, models } = state;
  const [beat] = state.lesson;
  if (beat) return beatTurn(beat);
  const prompt = promptOf(state);
  if (isSolved(state)) return { kind: 'done', prompt };
  return {
    kind: 'choose',
    prompt,
    tip: tipOf(state),
    asked: askedOf(state),
    shown: (models.length > 0 ? models : options).map(({ colors }) => colorsId(colors)),
    choices: options.map(({ id }) => id),
    right: [rightOption(state).id],
    ...(task === 'name' && { spoken: options.map(({ id, colors }) => ({ id, say: namePhrase(colors[0]) })) }),
  };
}

/** One color is taken for another only where it is plain which two they are. */
function missOf(state: ColorNameState, { colors }: Piece): Reply<ColorNameState>['response'] {
  const asked = wantedOf(state);
  const [wanted] = asked.filter((color) => !colors.includes(color));
  const [picked = 0, another] = colors.filter((color) => !asked.includes(color));
  if (wanted === undefined) return { right: false, error: 'one-half-right' };
  return { right: false, error: 'wrong-color', ...(another === undefined && { confused: { wanted, picked } }) };
}

function choose(state: ColorNameState, id: string): Reply<ColorNameState> {
  const picked = state.options.find((option) => option.id === id);
  if (!picked || isSolved(state)) return { state };
  if (id !== rightOption(state).id) {
    const lesson = state.misses < MOST_LESSONS ? lessonOf(state, picked) : [];
    return { state: { ...state, lesson, misses: state.misses + 1 }, response: missOf(state, picked) };
  }
  const next = { ...state, found: [...state.found, id] };
  const reply = { state: next, response: { right: true } };
  if (!isSolved(next)) return { ...reply, feedback: namePhrase(picked.colors[0]), effect: 'cluck' };
  return {
    ...reply,
    ended: [{ result: 'right', answers: [next.found.join(' ')], choices: state.odds }],
    feedback: praiseOf(state, picked),
  };
}

export const colorNames: Activity<ColorNameDials, ColorNameState> = {
  id: 'colors:color-names',
  skills: ['color-recognition'],
  dials: DIALS,
  levels: LEVELS,
  needsColor: true,
  tests: () => ['color'],
  fit,
  start: (dials, random, setup) => ({
    ...dealQuestion(dials, random, setup.played),
    task: dials.task,
    errand: suited(dealErrand(random, setup), dials.task),
    found: [],
    lesson: [],
    misses: 0,
  }),
  turn,
  step(state, action) {
    if (action.kind === 'choose') return choose(state, action.id);
    return { state: action.kind === 'elapse' ? { ...state, lesson: state.lesson.slice(1) } : state };
  },
};
