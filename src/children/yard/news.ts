import { henName } from '../../activities/errands/errand';
import type { MilestoneId } from '../../path/milestones';
import type { Keepsakes } from '../../storage/records/keepsakes';
import { phrase, type Phrase } from '../../words/phrase';
import { plotKey, type Plot, type Resident } from './contents';
import { FIXTURES, type Arrangement } from './places';

/** What a thing is, in a sentence. Only the pinwheel and the balloons name colors. */
export const aboutThing = (milestone: MilestoneId): Phrase =>
  phrase(`yard.say.things.${milestone}`, { first: { color: 3 }, second: { color: 1 } });

export interface News {
  readonly place: number;
  readonly said: Phrase;
}

/** All that is new, with what is most worth seeing first: a thing, then the latest hen or gift, then a sprout. */
export function newsOf(
  plots: readonly Plot[],
  residents: readonly Resident[],
  arrangement: Arrangement,
  { seen }: Pick<Keepsakes, 'seen'>,
): News[] {
  const ofPlots = plots.flatMap(({ id, grown, newest }, index) => {
    if (!newest) return [];
    const isThing = grown && newest === 'thing';
    return {
      place: arrangement.plots[FIXTURES + index]?.place ?? 0,
      said: isThing ? phrase('yard.say.new.thing', { thing: aboutThing(grown) }) : phrase('yard.say.new.sprout'),
      rank: isThing ? Number(plotKey(id) in seen) : 3,
    };
  });
  const ofHens = residents.flatMap(({ hen, newest }) => {
    if (!newest) return [];
    const said = phrase(`yard.say.new.${newest}`, { hen: henName(hen) });
    return { place: arrangement.homes.get(hen)?.place ?? 0, said, rank: 2 };
  });
  return [...ofPlots, ...ofHens].reverse().sort((a, b) => a.rank - b.rank);
}
