import type { Random } from '../../tiles/random';
import { hasNumber, tileSet } from '../../tiles/tile';
import { phrase, type Phrase } from '../../words/phrase';
import { capacity, keepingChoice } from '../boards/arrange';
import { atMost } from '../boards/dials';
import { searchRules } from '../boards/search/rules';
import { DONE, freshSearch, isOnePipOff, showsCount, supportsOfSearch, targetsOf } from '../boards/search/state';
import { oneOnEachSide, spread } from '../boards/spread';
import type { Activity, Setup, Turn } from '../contract';
import { placesOf, searchArea } from './layout';
import { DIALS, LEVELS, type FindingDials, type FindingState } from './levels';
import { kit } from './realTiles';

function start(dials: FindingDials, random: Random, { probe }: Setup<FindingDials>): FindingState {
  const number = random.int(1, dials.range);
  const set = random.shuffle(tileSet(dials.range));
  const having = set.filter((tile) => hasNumber(tile, number));
  const others = set.filter((tile) => !hasNumber(tile, number));
  const closeFirst = { unlike: -1, mixed: 0, close: 1 }[dials.likeness];
  others.sort((a, b) => closeFirst * (Number(isOnePipOff(b, number)) - Number(isOnePipOff(a, number))));

  const aThird = dials.tiles < 3 ? 1 : Math.max(2, Math.round(dials.tiles / 3));
  const targets = having.slice(0, probe ? Math.min(2, dials.tiles) : Math.max(aThird, dials.tiles - others.length));
  const tiles = (probe ? oneOnEachSide : spread)(targets, others.slice(0, dials.tiles - targets.length), random);
  return freshSearch(dials, number, tiles, random);
}

export const callOf = ({ dials, number }: FindingState): Phrase =>
  phrase('numberFinding.say.find', { number: { number, bare: !dials.picture } });

function tip({ dials, number }: FindingState): Phrase {
  if (dials.anchor !== 'none') return phrase('numberFinding.say.tipAnchor');
  if (dials.tiles > 8) return phrase('numberFinding.say.tipScan');
  return phrase('numberFinding.say.tip', { number: { number } });
}

const search = searchRules({ call: callOf, tip, placesOf });

/** Where no count says when all are found, Done is named and marked before the search begins. */
function turn(state: FindingState): Turn {
  const searching = search.turn(state);
  if (searching.kind !== 'choose' || showsCount(state.dials) || state.found.length > 0) return searching;
  return { ...searching, spoken: [{ id: DONE, say: phrase('numberFinding.say.thenDone') }] };
}

export const numberFinding: Activity<FindingDials, FindingState> = {
  id: 'number-finding',
  skills: ['visual-scanning', 'figure-ground', 'attention', 'visual-discrimination'],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { kit },
  clutter: ({ clutter }) => clutter,
  tests: () => ['number'],
  supports: (dials) => supportsOfSearch(dials, dials.anchor !== 'none'),
  fit(wanted, limits) {
    const area = searchArea(wanted, limits);
    const dials = keepingChoice(wanted, area);
    return { ...dials, tiles: atMost(DIALS.tiles, dials.tiles, tileSet(dials.range).length, capacity(area, dials)) };
  },
  start,
  itemCount: (state) => targetsOf(state).length,
  ...search,
  turn,
};
