import type { CountingOutState } from '../../../../src/activities/counting/counting-out/rules';
import type { ChooseTurn } from '../../../../src/activities/contract';
import { textOf } from '../../../words/translators';

const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** The last number that the prompt says. */
function heard({ prompt }: ChooseTurn): number {
  const words = textOf(prompt, 'en').toLowerCase().split(/\W+/);
  return NUMBERS.indexOf(words.findLast((word) => NUMBERS.includes(word))!);
}

export default function judge(state: CountingOutState, turn: ChooseTurn): string[] {
  if (state.task === 'touch') return turn.choices.filter((id) => !state.touched.includes(id));
  if (state.task === 'give') return [['add', 'done', 'back'][1 + Math.sign(state.given - heard(turn))]];
  if (state.task === 'zero')
    return state.answers.filter(({ card }) => card!.faces[0].pips.length === heard(turn)).map(({ id }) => id);
  const seen = state.shown[0].faces.at(-1)!.pips.length;
  const answer = { 'count-on': heard(turn) + seen, 'count-back': heard(turn) - seen }[state.task] ?? seen;
  return turn.spoken!.filter(({ say }) => textOf(say, 'en').toLowerCase() === NUMBERS[answer]).map(({ id }) => id);
}

/** Each idea that a board needs outweighs any number of pips, and keeping a number in mind weighs one pip. */
export function difficulty(state: CountingOutState): number {
  if (state.task === 'give') return 21 + state.wanted;
  const pips = state.shown.flatMap(({ faces }) => faces.flatMap((face) => face.pips)).length;
  if (state.task === 'touch') return (state.question ? 10 : 0) + pips;
  return { count: 20, zero: 30, 'count-on': 40, 'count-back': 50 }[state.task] + pips;
}
