import { phrase, type Phrase } from '../../../words/phrase';
import { play, startRound, type Round } from '../../rules/round';

/** The deal, then the position after each move. */
export function stepsOf({ rules, number, deal, moves }: Round): Round[] {
  let round = startRound(rules, number, deal);
  return [round, ...moves.map((move) => (round = play(round, move)))];
}

/** What led to this position. */
export function captionOf({ moves, drawn }: Round, names: readonly string[]): Phrase {
  const move = moves.at(-1);
  if (!move) return phrase('review.step.deal');
  const name = names[move.by] ?? '';
  if (move.kind === 'play')
    return phrase(move.place ? 'review.step.play' : 'review.step.open', { name, tile: { tile: move.tile } });
  if (drawn) return phrase('review.step.draw', { name, tile: { tile: drawn } });
  return phrase(move.kind === 'skip' ? 'review.step.skip' : 'review.step.pass', { name });
}
