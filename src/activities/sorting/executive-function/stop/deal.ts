import type { Random } from '../../../../tiles/random';
import { span } from '../../../boards/counts';
import type { Facing } from '../../../boards/facing';

export interface Wagon {
  readonly halves: Facing;
  /** The wait after it. It varies, so that no rhythm can stand in for looking. */
  readonly gapMs: number;
}

/** Long enough for a late press or a shaking finger to die away before the next tile. */
const GAP_MS = { least: 1000, most: 1400 };

/** Few enough doubles that pressing becomes a habit, and enough that always pressing scores 70% at best. */
const LEAST_SHARE = 0.3;
const MOST_SHARE = 0.4;

/** The number varies, so that counting the doubles does not tell what is left. */
function doublesAmong(count: number, random: Random): number {
  const least = Math.min(count - 1, Math.ceil(LEAST_SHARE * count));
  const most = Math.min(Math.ceil(count / 2), Math.max(least + 1, Math.floor(MOST_SHARE * count)));
  return random.int(least, Math.max(least, most));
}

/** Every number is as likely on either half of a double as of any other tile, so one half tells nothing. */
export function dealWagons(count: number, range: number, opensWithGo: boolean, random: Random): Wagon[] {
  const doubles = doublesAmong(count, random);
  const ranks = opensWithGo ? [count, ...random.shuffle(span(1, count - 1))] : random.shuffle(span(1, count));
  return ranks.map((rank) => {
    const [first, other] = random.shuffle(span(1, range)) as [number, number];
    return { halves: [first, rank <= doubles ? first : other], gapMs: random.int(GAP_MS.least, GAP_MS.most) };
  });
}
