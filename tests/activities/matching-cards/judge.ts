import type { ChooseTurn } from '../../../src/activities/contract';
import type { MatchingState } from '../../../src/activities/matching-cards/rules';
import type { Tile } from '../../../src/tiles/tile';

export function tilesOn(state: MatchingState): Tile[] {
  if (state.mode === 'pairs') return state.pieces.filter(({ kind }) => kind === 'tile').map(({ tile }) => tile);
  return [...state.rounds.slice(0, state.at).map(({ card }) => card), ...state.rounds[state.at].tiles];
}

export default function judge(state: MatchingState, turn: ChooseTurn): string[] {
  if (state.mode === 'cards') {
    const { low, high } = state.rounds[state.at].card;
    return turn.choices.filter((id) => id === `${low}-${high}` || id === `${high}-${low}`);
  }
  const up = state.pieces.find(({ id }) => id === state.up[0]);
  const faceDown = state.pieces.filter((piece) => piece !== up && !state.found.some(({ id }) => id === piece.tile.id));
  return faceDown.filter((piece) => !up || piece.tile.id === up.tile.id).map(({ id }) => id);
}
