import type { Random } from '../../../tiles/random';
import { hasNumber, tileSet } from '../../../tiles/tile';
import type { Setup } from '../../contract';
import { oneOnEachSide, spread } from '../spread';
import { freshSearch, isOnePipOff, type Search, type SearchDials } from './state';

/** Seven, eight and nine are hard to tell apart, and a one is any loose pip, so a ladder calls none of them. */
const CALLED = { least: 2, most: 6 };
const SHARE_ONE_PIP_OFF = 1 / 3;
const USUAL_MOST_TARGETS = 8;

/** The most tiles that a set can deal however few of them are targets. */
export const mostToSearch = (range: number): number => tileSet(range - 1).length + 2;

type LadderDials = SearchDials & { readonly items: number; readonly tiles: number; readonly range: number };

/** The run's progress counts every board as holding this many, or its eggs would give the true number away. */
export function usualTargets({ dials: { tiles } }: { readonly dials: LadderDials }): number {
  return tiles <= 2 ? 1 : Math.max(2, Math.min(USUAL_MOST_TARGETS, Math.round(tiles / 3)));
}

/** About a third of the tiles, but never a fixed number, or counting the finds would tell when to stop. */
function targetCount(dials: LadderDials, random: Random, itemsLeft = dials.items): number {
  const usual = usualTargets({ dials });
  const leeway = dials.tiles > 20 ? 2 : 1;
  const [least, most] = dials.tiles <= 4 ? [1, usual] : [Math.max(2, usual - leeway), usual + leeway];
  // A board that is shown as the run's last must be its last.
  return Math.max(random.int(least, most), itemsLeft <= usual ? itemsLeft : 0);
}

/** A ladder's board. The same share of its wrong tiles is one pip off at every level, so telling tiles apart holds still. */
export function dealSearch<D extends LadderDials>(dials: D, random: Random, { probe, itemsLeft }: Setup<D>): Search<D> {
  const number = random.int(CALLED.least, Math.min(CALLED.most, dials.range));
  const set = random.shuffle(tileSet(dials.range));
  const count = probe ? Math.min(2, dials.tiles) : targetCount(dials, random, itemsLeft);
  const targets = set.filter((tile) => hasNumber(tile, number)).slice(0, count);

  const wanted = dials.tiles - targets.length;
  const others = set.filter((tile) => !hasNumber(tile, number));
  const near = others.filter((tile) => isOnePipOff(tile, number));
  const far = others.filter((tile) => !isOnePipOff(tile, number));
  const nearCount = Math.round(wanted * SHARE_ONE_PIP_OFF);
  const wrong = [...near.slice(0, nearCount), ...far, ...near.slice(nearCount)].slice(0, wanted);
  return freshSearch(dials, number, (probe ? oneOnEachSide : spread)(targets, wrong, random), random);
}
