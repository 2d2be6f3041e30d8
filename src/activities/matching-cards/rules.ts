import type { Activity } from '../contract';
import { cardsStep, cardsTurn, startCards, type CardsState } from './cards';
import { fit } from './layout';
import { DIALS, LEVELS, type MatchingDials } from './levels';
import { kit } from './realTiles';
import { pairsStep, pairsTurn, startPairs, type PairsState } from './pairs';

export type MatchingState = CardsState | PairsState;

export const matchingCards: Activity<MatchingDials, MatchingState> = {
  id: 'matching-cards',
  skills: ['visual-discrimination', 'visual-closure', 'spatial-relations', 'visual-memory', 'attention'],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { kit },
  clutter: ({ clutter }) => clutter,
  needsReading: ({ card }) => card === 'numerals',
  tests: ({ mode, card, glance }) => [
    card === 'same' ? 'form' : 'number',
    ...(mode === 'pairs' || glance > 0 ? (['memory'] as const) : []),
  ],
  fit,
  start: (dials, random, { itemsLeft, played, probe }) =>
    dials.mode === 'cards' ? startCards(dials, random, itemsLeft) : startPairs(dials, random, probe ? [] : played),
  turn: (state) => (state.mode === 'cards' ? cardsTurn(state) : pairsTurn(state)),
  step: (state, action) => (state.mode === 'cards' ? cardsStep(state, action) : pairsStep(state, action)),
  itemCount: (state) => (state.mode === 'cards' ? state.rounds.length : state.dials.pairs - state.carriedOver),
  pictured: (state) => (state.mode === 'cards' && state.phase === 'ready' ? { ...state, phase: 'look' } : state),
};
