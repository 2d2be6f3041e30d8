import type { ErrorKind } from '../../../storage/item';
import type { Random } from '../../../tiles/random';
import { phrase, type Phrase, type WordKey } from '../../../words/phrase';
import type { Action, Reply, Turn } from '../../contract';
import { errorKind } from './errorKind';
import { notationOf, type Face } from './patterns';

/** One item: a model, and tiles to choose from. */
export interface Round {
  readonly model: Face;
  readonly choices: readonly Face[];
  /** Places in `choices`: the right one, and the last wrong pick. */
  readonly answer: number;
  readonly missed: number | null;
  readonly found: boolean;
}

/** A choice is named by its place, which says nothing of its pips. */
export const choiceId = (place: number): string => `tile-${place + 1}`;

/** Any of the choices is as likely to be asked for. */
export function askForOne(choices: readonly Face[], random: Random): Round {
  const answer = random.int(0, choices.length - 1);
  return { model: choices[answer] as Face, choices, answer, missed: null, found: false };
}

export function roundTurn(round: Round, words: { prompt: WordKey; tip: WordKey }, question = 'like'): Turn {
  const prompt = phrase(words.prompt);
  if (round.found) return { kind: 'done', prompt };
  return {
    kind: 'choose',
    prompt,
    tip: phrase(words.tip),
    choices: round.choices.map((_, place) => choiceId(place)),
    right: [choiceId(round.answer)],
    asked: `${question} ${notationOf(round.model)}`,
    shown: round.choices.map(notationOf),
  };
}

const LESSONS: Partial<Record<ErrorKind, WordKey>> = {
  'pip-out-of-place': 'visualDiscrimination.say.miss.moved',
  mirrored: 'visualDiscrimination.say.miss.mirrored',
  'wrong-way-round': 'visualDiscrimination.say.miss.mirrored',
};

/** What a wrong pick is recorded as, and what is said of it. */
export interface Miss {
  readonly error: ErrorKind;
  readonly lesson: Phrase;
}

export function missBetween(model: Face, picked: Face): Miss {
  const error = errorKind(model, picked);
  return { error, lesson: phrase(LESSONS[error] ?? 'visualDiscrimination.say.miss.different') };
}

export function roundStep<State extends Round>(
  state: State,
  action: Action,
  missOf: (model: Face, picked: Face) => Miss = missBetween,
): Reply<State> {
  const place = state.choices.findIndex((_, at) => action.kind === 'choose' && action.id === choiceId(at));
  const picked = state.choices[place];
  if (!picked || state.found) return { state };
  if (place === state.answer)
    return { state: { ...state, found: true, missed: null }, response: { right: true }, ended: [{ result: 'right' }] };
  const { error, lesson } = missOf(state.model, picked);
  return { state: { ...state, missed: place }, response: { right: false, error }, feedback: lesson };
}

/** After a miss, the cells in which the pick and the model differ. */
export function differenceMissed({ model, choices, missed }: Round): Face | undefined {
  const picked = missed === null ? undefined : choices[missed];
  return picked && [model[0] ^ picked[0], model[1] ^ picked[1]];
}
