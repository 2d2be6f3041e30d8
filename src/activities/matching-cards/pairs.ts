import type { Item } from '../../storage/item';
import type { Random } from '../../tiles/random';
import { includesTile, sameTile, tileSet, type Tile } from '../../tiles/tile';
import { phrase } from '../../words/phrase';
import { errorBetween, lookalikes } from '../boards/lookalikes';
import type { Action, Reply, Turn } from '../contract';
import type { MatchingDials } from './levels';

/** A card or a tile. The id tells only where the piece lies. */
export interface Piece {
  readonly id: string;
  readonly kind: 'card' | 'tile';
  readonly tile: Tile;
}

export interface PairsState {
  readonly mode: 'pairs';
  readonly dials: MatchingDials;
  readonly pieces: readonly Piece[];
  readonly found: readonly Tile[];
  /** How many of those were found before a break. */
  readonly carriedOver: number;
  /** The ids of the pieces that are face up, in the order in which they were turned. */
  readonly up: readonly string[];
  /** The ids of all that have been up. A wrong piece is a miss only when what was seen could have prevented it. */
  readonly seen: readonly string[];
}

const MISMATCH_MS = 1500;

/** A board that was left midway is dealt afresh, with as many pairs to find as it still had. */
function foundBefore({ pairs }: MatchingDials, played: readonly Item[]): number {
  const last = played.findLast(({ result }) => result !== 'missed');
  // An item's choices are the pairs that were left, its own included.
  return last?.result === 'right' && last.medium === 'screen' && last.choices > 1 ? pairs - last.choices + 1 : 0;
}

export function startPairs(dials: MatchingDials, random: Random, played: readonly Item[] = []): PairsState {
  const set = tileSet(dials.range);
  const first = random.pick(set);
  const tiles = [first, ...lookalikes(first, set, dials.pairs - 1, dials.likeness, random)];
  const pieces = (['card', 'tile'] as const).flatMap((kind) =>
    random.shuffle(tiles).map((tile, at) => ({ id: `${kind}-${at}`, kind, tile })),
  );
  const carriedOver = foundBefore(dials, played);
  return { mode: 'pairs', dials, pieces, found: tiles.slice(0, carriedOver), carriedOver, up: [], seen: [] };
}

const idsOf = (pieces: readonly Piece[]): string[] => pieces.map((piece) => piece.id);

const faceUp = ({ up, pieces }: PairsState): Piece[] => up.flatMap((id) => pieces.filter((piece) => piece.id === id));

const partnerOf = (state: PairsState, piece: Piece): Piece =>
  state.pieces.find((other) => other.id !== piece.id && sameTile(other.tile, piece.tile)) as Piece;

function isFairGuess(state: PairsState, first: Piece, second: Piece): boolean {
  return !state.seen.includes(second.id) && !state.seen.includes(partnerOf(state, first).id);
}

export function pairsTurn(state: PairsState): Turn {
  const left = state.pieces.filter((piece) => !includesTile(state.found, piece.tile));
  const [first, second] = faceUp(state);
  const prompt = phrase(`matchingCards.say.pairs.${first?.kind ?? 'start'}`);
  if (left.length === 0) return { kind: 'done', prompt: phrase('matchingCards.say.pairs.done') };
  if (second) return { kind: 'wait', prompt, ms: MISMATCH_MS, inMind: true };

  // With one pair left there is nothing to remember.
  const inMind = left.length > 2 && left.some(({ id }) => state.seen.includes(id) && id !== first?.id);
  const shown = left.filter((piece) => piece.kind === 'tile').map((piece) => piece.tile.id);
  if (!first) {
    const tip = phrase('matchingCards.say.pairs.anyTip');
    return { kind: 'choose', prompt, choices: idsOf(left), right: idsOf(left), tip, asked: 'pairs', shown, inMind };
  }
  const partner = partnerOf(state, first);
  const others = left.filter((piece) => piece.kind !== first.kind);
  return {
    kind: 'choose',
    prompt,
    choices: idsOf(others),
    right: [partner.id],
    tools: idsOf(others.filter((piece) => piece.id !== partner.id && isFairGuess(state, first, piece))),
    tip: phrase(state.seen.includes(partner.id) ? 'matchingCards.say.pairs.seenTip' : 'matchingCards.say.pairs.newTip'),
    asked: `pair ${first.tile.id}`,
    shown,
    inMind,
  };
}

export function pairsStep(state: PairsState, action: Action): Reply<PairsState> {
  if (action.kind === 'elapse') return { state: { ...state, up: [] } };
  const piece = state.pieces.find(({ id }) => action.kind === 'choose' && id === action.id);
  if (!piece) return { state };
  const [first] = faceUp(state);
  const turned = { ...state, up: [...state.up, piece.id], seen: [...state.seen, piece.id] };
  if (!first) return { state: turned, effect: 'clack' };

  if (sameTile(first.tile, piece.tile)) {
    const found = [...state.found, piece.tile];
    const choices = state.dials.pairs - state.found.length;
    return { state: { ...turned, up: [], found }, response: { right: true }, ended: [{ result: 'right', choices }] };
  }
  if (isFairGuess(state, first, piece)) return { state: turned, effect: 'clack' };
  return {
    state: turned,
    response: { right: false, error: errorBetween(first.tile, piece.tile) },
    feedback: phrase('matchingCards.say.pairs.miss', { tile: { tile: piece.tile, bare: true } }),
  };
}
