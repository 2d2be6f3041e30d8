import { henName } from '../../activities/errands/errand';
import type { MilestoneId } from '../../path/milestones';
import { compareText } from '../../storage/cells';
import { phrase, type Phrase } from '../../words/phrase';
import type { Plot, Resident } from './contents';
import { FIXTURES, type Arrangement } from './places';
import { henKey } from './useShow';

const MOST_TOLD = 3;

/** What a thing is, in a sentence. Only the balloons' sentence names colors. */
export const aboutThing = (milestone: MilestoneId): Phrase =>
  phrase(`yard.say.things.${milestone}`, { first: { color: 3 }, second: { color: 1 } });

export interface News {
  readonly who: string;
  readonly place: number;
  /** Empty for a sprout. */
  readonly day: string;
  readonly said: Phrase;
}

/** All that is new, the latest first. On one day a thing comes before a hen or a gift, and sprouts come last of all. */
export function newsOf(plots: readonly Plot[], residents: readonly Resident[], arrangement: Arrangement): News[] {
  const ofPlots = plots.flatMap(({ id, grown, newest, day = '' }, index) => {
    if (!newest) return [];
    const isThing = grown && newest === 'thing';
    return {
      who: id,
      place: arrangement.plots[FIXTURES + index]?.place ?? 0,
      said: isThing ? phrase('yard.say.new.thing', { thing: aboutThing(grown) }) : phrase('yard.say.new.sprout'),
      day: isThing ? day : '',
    };
  });
  const ofHens = residents.flatMap(({ hen, newest, day = '' }) => {
    if (!newest) return [];
    const said = phrase(`yard.say.new.${newest}`, { hen: henName(hen) });
    return { who: henKey(hen), place: arrangement.homes.get(hen)?.place ?? 0, said, day };
  });
  return [...ofPlots, ...ofHens.reverse()].sort((a, b) => compareText(b.day, a.day));
}

/** What is worth saying on arriving. What came on an earlier day has been told already, and sprouts are told once. */
export function headlines(news: readonly News[]): News[] {
  const latest = news.filter(({ day }) => day !== '' && day === news[0]?.day);
  return [...latest, ...news.filter(({ day }) => day === '').slice(0, 1)].slice(0, MOST_TOLD);
}
