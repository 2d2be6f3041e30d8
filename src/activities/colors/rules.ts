import { hasNumber, sameTile, type Tile } from '../../tiles/tile';
import { phrase, type Phrase, type PhraseValue } from '../../words/phrase';
import { padCapacity } from '../boards/answerPad';
import { capacity, keepingChoice } from '../boards/arrange';
import { atMost } from '../boards/dials';
import type { Activity, BoardLimits, Reply, Turn } from '../contract';
import { belowEasel, NAME_ASPECT } from './layout';
import { DIALS, LEVELS, type ColorDials } from './levels';
import { kit } from './realTiles';
import { ask, mostChoices, type Question } from './question';

const FEWEST_FOR_AN_ODD_ONE = 3;

export interface ColorState extends Question {
  readonly dials: ColorDials;
  readonly seed: number;
  readonly solved: boolean;
}

export const nameId = (color: number): string => `color-${color}`;

export const namePhrase = (color = 0): Phrase => phrase('colors.say.word', { color: { color, bare: true } });

function fit(wanted: ColorDials, limits: BoardLimits): ColorDials {
  const dials = wanted.task === 'name' ? wanted : keepingChoice(wanted, belowEasel(limits, wanted));
  const held = dials.task === 'name' ? padCapacity(limits, NAME_ASPECT) : capacity(belowEasel(limits, dials), dials);
  const tiles = atMost(DIALS.tiles, dials.tiles, mostChoices(dials), held);
  return { ...dials, tiles, task: dials.task === 'odd' && tiles < FEWEST_FOR_AN_ODD_ONE ? 'hear' : dials.task };
}

function wordingOf({ dials, wanted = 0, barred }: ColorState): { prompt: Phrase; tip: Phrase } {
  const [first = 0, second = 0, third] = barred;
  const told = (color: number): PhraseValue => ({ color, bare: !dials.picture });
  const tip = phrase('colors.say.tip.color', { color: { color: wanted } });
  switch (dials.task) {
    case 'match':
    case 'hear':
      return { prompt: phrase('colors.say.ask.find', { color: { color: wanted, bare: dials.task === 'hear' } }), tip };
    case 'name':
      return { prompt: phrase('colors.say.ask.name'), tip: phrase('colors.say.tip.name') };
    case 'odd':
      return { prompt: phrase('colors.say.ask.odd'), tip: phrase('colors.say.tip.odd', { color: { color: first } }) };
    case 'but':
      return {
        prompt: phrase('colors.say.ask.but', { color: told(wanted), first: told(first) }),
        tip: phrase('colors.say.tip.but', { color: { color: wanted } }),
      };
    case 'none': {
      const two = { first: told(first), second: told(second) };
      return {
        prompt: third
          ? phrase('colors.say.ask.noneOfThree', { ...two, third: told(third) })
          : phrase('colors.say.ask.noneOfTwo', two),
        tip: phrase('colors.say.tip.none', { color: { color: first } }),
      };
    }
  }
}

function turn(state: ColorState): Turn {
  const { tiles, answer, names, wanted, barred, solved } = state;
  const wording = wordingOf(state);
  if (solved) return { kind: 'done', prompt: wording.prompt };
  const shown = tiles.map((tile) => tile.id);
  const [choices, right] = names.length > 0 ? [names.map(nameId), nameId(answer.high)] : [shown, answer.id];
  const asked = [...(wanted ? [`color ${wanted}`] : []), ...barred.map((color) => `no color ${color}`)].join(', ');
  const spoken = names.map((color) => ({ id: nameId(color), say: namePhrase(color) }));
  return { kind: 'choose', ...wording, choices, right: [right], asked, shown, spoken };
}

function missedTile(state: ColorState, picked: Tile): Reply<ColorState> {
  const { dials, wanted = 0, barred } = state;
  if (barred.length === 0) {
    return {
      state,
      response: { right: false, error: 'wrong-color', confused: { wanted, picked: picked.high } },
      feedback: phrase('colors.say.miss.color', { picked: { color: picked.high }, color: { color: wanted } }),
    };
  }
  const spoiler = barred.find((color) => hasNumber(picked, color));
  const key = spoiler === undefined ? 'lacks' : dials.task === 'odd' ? 'shares' : 'has';
  return {
    state,
    response: { right: false, error: wanted > 0 && hasNumber(picked, wanted) ? 'one-half-right' : 'wrong-color' },
    feedback: phrase(`colors.say.miss.${key}`, { color: { color: spoiler ?? wanted } }),
  };
}

function choose(state: ColorState, id: string): Reply<ColorState> {
  const { tiles, answer, names, wanted = 0, barred } = state;
  const tile = tiles.find((shown) => shown.id === id);
  if (tile && !sameTile(tile, answer)) return missedTile(state, tile);
  const named = names.find((color) => nameId(color) === id);
  if (!tile && named === undefined) return { state };
  if (named !== undefined && named !== wanted) {
    return {
      state,
      response: { right: false, error: 'wrong-color', confused: { wanted, picked: named } },
      feedback: phrase('colors.say.miss.name', { picked: { color: named } }),
    };
  }
  return {
    state: { ...state, solved: true },
    response: { right: true },
    ended: [{ result: 'right' }],
    feedback: barred.length === 0 ? phrase('colors.say.found', { color: { color: wanted } }) : undefined,
  };
}

export const colors: Activity<ColorDials, ColorState> = {
  id: 'colors',
  skills: ['color-recognition', 'visual-discrimination', 'executive-function'],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { kit },
  needsColor: true,
  clutter: ({ clutter }) => clutter,
  tests: () => ['color'],
  fit,
  start: (dials, random) => ({ ...ask(dials, random), dials, seed: random.int(0, 2 ** 30), solved: false }),
  turn,
  step: (state, action) => (action.kind === 'choose' ? choose(state, action.id) : { state }),
};
