import { phrase, type Phrase } from '../../../words/phrase';
import { atMost } from '../../boards/dials';
import { dealSearch, mostToSearch, usualTargets } from '../../boards/search/deal';
import { searchRules } from '../../boards/search/rules';
import { supportsOfSearch } from '../../boards/search/state';
import type { Activity } from '../../contract';
import { placesOf, roomFor } from './layout';
import { DIALS, LEVELS, type GroundDials, type GroundState } from './levels';

export const callOf = ({ number }: GroundState): Phrase => phrase('figureGround.say.find', { number: { number } });

const tip = ({ dials, number }: GroundState): Phrase =>
  dials.solid ? phrase('numberFinding.say.tip', { number: { number } }) : phrase('figureGround.say.tip');

export const figureGround: Activity<GroundDials, GroundState> = {
  id: 'i-spy:figure-ground',
  skills: ['figure-ground'],
  dials: DIALS,
  levels: LEVELS,
  tests: () => ['figure', 'number'],
  supports: (dials) => supportsOfSearch(dials),
  fit: (dials, limits) => ({
    ...dials,
    tiles: atMost(DIALS.tiles, dials.tiles, mostToSearch(dials.range), roomFor(dials, limits)),
  }),
  start: dealSearch,
  itemCount: usualTargets,
  ...searchRules({ call: callOf, tip, placesOf }),
};
