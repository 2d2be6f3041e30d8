import { phrase, type Phrase, type PhraseValue } from '../../../words/phrase';
import type { Beat } from '../../errands/lesson';
import {
  goesHome,
  modelOf,
  PAINTED,
  rightOption,
  travelerOf,
  wantedOf,
  type ColorNameState,
  type Piece,
} from './state';

/** A color's name, with no picture that would give it away. */
const named = (color = 0): PhraseValue => ({ color, bare: true });
const pictured = (color = 0): PhraseValue => ({ color });

export function questionOf({ task, called: [color, other], barred, found }: ColorNameState): Phrase {
  if (task === 'hear') return phrase('colorNames.say.ask.hear', { color: named(color) });
  if (task === 'both' || task === 'but')
    return phrase(`colorNames.say.ask.${task}`, { color: named(color), other: named(other ?? barred) });
  return phrase(`colorNames.say.ask.${found.length > 0 && task === 'sort' ? 'next' : task}`);
}

/** The reason is given once. */
export function promptOf(state: ColorNameState): Phrase {
  const { task, errand, misses, found } = state;
  const question = questionOf(state);
  if (misses > 0 || (task === 'sort' && found.length > 0)) return question;
  const reason = goesHome(task)
    ? phrase(`colorNames.say.${task === 'sort' ? 'sort' : 'match'}.${travelerOf(errand)}`)
    : phrase(`colorNames.say.paint.${PAINTED.find((thing) => thing === errand.thing) ?? 'egg'}`);
  return phrase('errands.say.withReason', { reason, question });
}

export function tipOf(state: ColorNameState): Phrase {
  const [color, other = state.barred] = wantedOf(state);
  if (state.task === 'name') return phrase('colorNames.say.tip.name');
  return state.task === 'both' || state.task === 'but'
    ? phrase(`colorNames.say.ask.${state.task}`, { color: pictured(color), other: pictured(other) })
    : phrase('colors.say.tip.color', { color: pictured(color) });
}

export function praiseOf({ task }: ColorNameState, { colors: [color, other] }: Piece): Phrase {
  if (task === 'sort') return phrase('colorNames.say.sorted');
  return other === undefined
    ? phrase('colors.say.found', { color: pictured(color) })
    : phrase('colorNames.say.foundTwo', { color: pictured(color), other: pictured(other) });
}

/** Names what was picked, and sets it beside what was wanted. */
export function lessonOf(state: ColorNameState, picked: Piece): Beat[] {
  const [first, second] = picked.colors;
  const wanted = wantedOf(state);
  const thisIs = (color: number | undefined, ...lit: string[]): Beat => ({
    say: phrase('colorNames.say.lesson.is', { color: pictured(color) }),
    lit,
  });
  if (second !== undefined) {
    const missing = wanted.find((color) => !picked.colors.includes(color));
    const fault = phrase(`colorNames.say.lesson.${missing ? 'lacks' : 'has'}`, {
      color: pictured(missing ?? state.barred),
    });
    const halves = phrase('colorNames.say.lesson.halves', { color: pictured(first), other: pictured(second) });
    return [halves, fault].map((say) => ({ say, lit: [picked.id] }));
  }
  const model = modelOf(state);
  if (!model) return [thisIs(first, picked.id), thisIs(wanted[0], rightOption(state).id)];
  const both = [thisIs(first, picked.id), thisIs(wanted[0], model.id)];
  const differ = { say: phrase('colorNames.say.lesson.differ'), lit: [picked.id, model.id] };
  return state.task === 'name' ? both : [...both, differ];
}
