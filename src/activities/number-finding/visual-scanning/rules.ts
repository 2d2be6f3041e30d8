import { phrase, type Phrase } from '../../../words/phrase';
import { atMost } from '../../boards/dials';
import { dealSearch, mostToSearch, usualTargets } from '../../boards/search/deal';
import { searchRules } from '../../boards/search/rules';
import { supportsOfSearch } from '../../boards/search/state';
import type { Activity, Turn } from '../../contract';
import { bedOf, placesOf, roomIn, sideOfAnchor } from './layout';
import { DIALS, LEVELS, type ScanDials, type ScanState } from './levels';

export const ANCHOR = 'anchor';
/** The face-down tiles, as one thing that may be reached for too soon. */
export const BED = 'bed';

export const callOf = ({ number }: ScanState): Phrase => phrase('numberFinding.say.find', { number: { number } });

const search = searchRules<ScanState>({
  call: callOf,
  tip: ({ dials }) => phrase(dials.anchor === 'none' ? 'numberFinding.say.tipScan' : 'visualScanning.say.tip'),
  placesOf,
});

/** Touching the anchor is no item, and the first find is timed from it. */
function anchorTurn({ number }: ScanState): Turn {
  const reminder = phrase('visualScanning.say.anchorFirst');
  return {
    kind: 'choose',
    prompt: phrase('visualScanning.say.touchAnchor'),
    choices: [ANCHOR],
    right: [ANCHOR],
    tools: [ANCHOR],
    tooSoon: { ids: [BED], reminder },
    tip: reminder,
    asked: `has ${number}`,
    shown: [],
    betweenItems: true,
  };
}

export const visualScanning: Activity<ScanDials, ScanState> = {
  id: 'number-finding:visual-scanning',
  skills: ['visual-scanning'],
  dials: DIALS,
  levels: LEVELS,
  framing: ['anchorSide'],
  tests: () => ['number'],
  supports: (dials) => supportsOfSearch(dials, dials.anchor !== 'none'),
  fit(dials, limits) {
    const { layout, most } = roomIn(bedOf(dials, limits), dials);
    // The side is settled with the deal, so that the record says where the anchor was.
    const anchorSide = limits.side && dials.anchor !== 'none' ? sideOfAnchor(dials, limits.side) : dials.anchorSide;
    return { ...dials, anchorSide, layout, tiles: atMost(DIALS.tiles, dials.tiles, mostToSearch(dials.range), most) };
  },
  start: (dials, random, setup) => ({ ...dealSearch(dials, random, setup), faceUp: dials.anchor === 'none' }),
  pictured: (state) => ({ ...state, faceUp: true }),
  turn: (state) => (state.faceUp ? search.turn(state) : anchorTurn(state)),
  step(state, action, limits) {
    if (state.faceUp) return search.step(state, action, limits);
    const touched = action.kind === 'choose' && action.id === ANCHOR;
    return touched ? { state: { ...state, faceUp: true }, effect: 'clack' } : { state };
  },
  itemCount: usualTargets,
  // A tile that was never turned up was not overlooked.
  unfound: (state, limits) => (state.faceUp ? search.unfound(state, limits) : []),
};
