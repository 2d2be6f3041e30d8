import type { Random } from '../../../tiles/random';
import { pipTotal, tileOf, tileSet, withoutTile, type Tile } from '../../../tiles/tile';
import { phrase, type Phrase } from '../../../words/phrase';
import { span } from '../../boards/counts';
import type { Reply, Turn } from '../../contract';
import { henName } from '../../errands/errand';
import { pipKeys } from '../../errands/faces';
import { countAloud, numberSaid, sayOfAll, word, wrongNumber, type Beat } from '../../errands/lesson';
import type { GameDials } from './levels';
import { cardOf, type Leftover, type ScoreState, type Seat } from './state';

const [LEAST_TOTAL, MOST_TOTAL, MOST_APART] = [4, 14, 3];
/** The double blank has a penalty in many houses, so it is never dealt. */
const YOLK = tileOf(0, 0);
/** A guess gets all three answers far less often. This leaves room for a child who can add, but guesses the winner. */
const ONE_IN = 4;

export const totalOf = ({ tiles }: { readonly tiles: readonly Tile[] }): number =>
  tiles.reduce((sum, tile) => sum + pipTotal(tile), 0);

export const winnerOf = ({ hands: [first, second] }: ScoreState): Leftover =>
  totalOf(first) < totalOf(second) ? first : second;

/** The hands of a blocked round. Their totals are close, so that they have to be counted. */
export function dealHands({ range, left, choices }: GameDials, random: Random): ScoreState['hands'] {
  function leftover(seat: Seat, tiles: Tile[]): Leftover {
    const least = totalOf({ tiles }) - random.int(0, choices - 1);
    return { seat, tiles, totals: span(least, least + choices - 1) };
  }
  for (;;) {
    const set = random.shuffle(withoutTile(tileSet(range), YOLK));
    const hands = [leftover('child', set.slice(0, left)), leftover('hen', set.slice(left, 2 * left))] as const;
    const [least, most] = [Math.min(...hands.map(totalOf)), Math.max(...hands.map(totalOf))];
    if (least >= LEAST_TOTAL && most <= MOST_TOTAL && most > least && most - least <= MOST_APART) return hands;
  }
}

const countSaid = (hand: Leftover, { errand }: ScoreState): Phrase =>
  phrase(`firstGame.say.has.${hand.seat}`, { hen: henName(errand.hen), number: word(totalOf(hand)) });

function verdictOf(state: ScoreState): Phrase {
  const winner = winnerOf(state);
  return phrase(`firstGame.say.wins.${winner.seat}`, { hen: henName(state.errand.hen), number: word(totalOf(winner)) });
}

function promptOf(state: ScoreState): Phrase {
  const { hands, at, errand, misses } = state;
  const [hand, counted] = [hands[at], hands[at - 1]];
  const then = phrase(hand ? `firstGame.say.count.${hand.seat}` : 'firstGame.say.whoWins', {
    hen: henName(errand.hen),
  });
  const first = counted ? countSaid(counted, state) : phrase('firstGame.say.over');
  if (misses > 0) return then;
  // In most games that a child knows, the higher score wins.
  const asked = hand ? then : phrase('firstGame.say.joined', { first: phrase('firstGame.say.rule'), then });
  return phrase('firstGame.say.joined', { first, then: asked });
}

export function scoreTurn(state: ScoreState): Turn {
  const { hands, at } = state;
  if (at > hands.length) return { kind: 'done', prompt: verdictOf(state) };
  const hand = hands[at];
  const common = {
    kind: 'choose',
    prompt: promptOf(state),
    asked: `score ${hands.map(totalOf).join(' to ')} pips`,
    shown: hands.flatMap(({ tiles }) => tiles.map(({ id }) => id)),
  } as const;
  if (!hand) {
    const tip = phrase('firstGame.say.fewest');
    return { ...common, tip, choices: hands.map(({ seat }) => seat), right: [winnerOf(state).seat] };
  }
  return {
    ...common,
    tip: phrase('firstGame.say.countAll'),
    choices: hand.totals.map(String),
    right: [String(totalOf(hand))],
    spoken: hand.totals.map((total) => ({ id: String(total), say: numberSaid(total) })),
  };
}

const keysOf = ({ tiles }: Leftover, state: ScoreState): string[] =>
  tiles.flatMap((tile) => pipKeys(cardOf(tile, state)));

/** The fullest half is named, and the count goes on from there. */
function countOn({ tiles }: Leftover, state: ScoreState): Beat[] {
  const halves = tiles.flatMap((tile) => [pipKeys(cardOf(tile, state), 0), pipKeys(cardOf(tile, state), 1)]);
  const known = halves.reduce((fullest, half) => (half.length > fullest.length ? half : fullest));
  const counted = countAloud([...known, ...halves.filter((half) => half !== known).flat()]);
  return [sayOfAll(numberSaid(known.length), known), ...counted.slice(known.length)];
}

function lessonFor(state: ScoreState): Beat[] {
  const told = (hand: Leftover): Beat => ({ say: countSaid(hand, state), lit: keysOf(hand, state) });
  const hand = state.hands[state.at];
  if (hand) return [...countOn(hand, state), told(hand)];
  return [...state.hands.map(told), { say: phrase('firstGame.say.fewest'), lit: [] }];
}

/** The two counts and the winner are one item, since scoring is all three. */
export function chooseScore(state: ScoreState, id: string): Reply<ScoreState> {
  const hand = state.hands[state.at];
  const { seat } = winnerOf(state);
  if (id !== (hand ? String(totalOf(hand)) : seat)) {
    const response = hand ? wrongNumber(totalOf(hand), Number(id)) : ({ right: false, error: 'other' } as const);
    return { state: { ...state, lesson: lessonFor(state) }, response };
  }
  const onward = { state: { ...state, at: state.at + 1, misses: 0 }, response: { right: true } };
  return hand ? onward : { ...onward, ended: [{ result: 'right', answers: [seat], choices: ONE_IN }] };
}
