import type { Random } from '../../tiles/random';
import { sameTile, tileSet, type Tile } from '../../tiles/tile';
import { half, phrase } from '../../words/phrase';
import { evenShare } from '../boards/counts';
import { errorBetween, lookalikes } from '../boards/lookalikes';
import { inMindFor, leadIn } from '../boards/remembering';
import type { Action, Reply, Turn } from '../contract';
import { MOST_CARDS } from './layout';
import type { MatchingDials } from './levels';

interface Round {
  readonly card: Tile;
  readonly tiles: readonly Tile[];
}

/** A few cards, dealt one at a time, each with tiles of its own to choose from. */
export interface CardsState {
  readonly mode: 'cards';
  readonly dials: MatchingDials;
  readonly seed: number;
  readonly rounds: readonly Round[];
  readonly at: number;
  readonly phase: 'ready' | 'look' | 'find' | 'matched';
  /** A hidden card is shown again after a miss. */
  readonly missed: boolean;
}

const firstPhase = (dials: MatchingDials): CardsState['phase'] => (dials.glance > 0 ? 'ready' : 'find');

export const roundOf = (state: CardsState): Round => state.rounds[state.at] as Round;

export function isCardHidden({ dials, phase, missed }: CardsState): boolean {
  return phase === 'ready' || (dials.glance > 0 && phase === 'find' && !missed);
}

export function startCards(dials: MatchingDials, random: Random, itemsLeft?: number): CardsState {
  const [blank, ...withPips] = tileSet(dials.range);
  // The double blank comes last, so that no card looks empty.
  const set = [...random.shuffle(withPips), blank as Tile];
  const deck = evenShare([3, 4, MOST_CARDS, 2], dials.items, itemsLeft);
  const rounds = set.slice(0, deck).map((card, at) => {
    // Tiles that have been matched stay on their cards.
    const others = lookalikes(card, set.slice(at), dials.tiles - 1, dials.likeness, random);
    return { card, tiles: random.shuffle([card, ...others]) };
  });
  return { mode: 'cards', dials, seed: random.int(0, 1e9), rounds, at: 0, phase: firstPhase(dials), missed: false };
}

export function cardsTurn(state: CardsState): Turn {
  const { dials, phase } = state;
  if (phase === 'ready') return leadIn(phrase('matchingCards.say.remember'));
  if (phase === 'look') return inMindFor(dials.glance * 1000, phrase('matchingCards.say.remember'));
  const prompt = phrase(dials.glance > 0 ? 'matchingCards.say.recall' : `matchingCards.say.find.${dials.card}`);
  if (phase === 'matched') return { kind: state.at + 1 < state.rounds.length ? 'wait' : 'done', prompt };

  const { card, tiles } = roundOf(state);
  const ids = tiles.map((tile) => tile.id);
  const tip = phrase('matchingCards.say.tip', { number: half(card.high) });
  const inMind = isCardHidden(state);
  return { kind: 'choose', prompt, choices: ids, right: [card.id], tip, asked: `card ${card.id}`, shown: ids, inMind };
}

export function cardsStep(state: CardsState, action: Action): Reply<CardsState> {
  if (action.kind === 'elapse') {
    if (state.phase === 'ready') return { state: { ...state, phase: 'look' } };
    if (state.phase === 'look') return { state: { ...state, phase: 'find' } };
    return { state: { ...state, at: state.at + 1, phase: firstPhase(state.dials), missed: false } };
  }
  const { card, tiles } = roundOf(state);
  const picked = tiles.find((tile) => action.kind === 'choose' && tile.id === action.id);
  if (!picked) return { state };
  if (sameTile(picked, card))
    return { state: { ...state, phase: 'matched' }, response: { right: true }, ended: [{ result: 'right' }] };
  return {
    state: { ...state, missed: true },
    response: { right: false, error: errorBetween(card, picked) },
    feedback: phrase('matchingCards.say.miss', { picked: { tile: picked, bare: true }, wanted: { tile: card } }),
  };
}
