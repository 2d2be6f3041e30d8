import { outcomeOf, whyUncounted, type Item } from '../storage/item';
import { milestoneOf, type MilestoneId } from './milestones';

/** What one item says about one milestone. */
export interface Try {
  readonly milestone: MilestoneId;
  readonly time: number;
  /** The day on the wall where it was played. */
  readonly day: string;
  /** At the first try, and with no cue. */
  readonly right: boolean;
  /** How likely a blind guess was to be right. */
  readonly chance: number;
  /** The number or color that the question named, if it named one. */
  readonly about?: number;
  /** The one that was wanted at the first answer, and the one that was given. */
  readonly wanted?: number;
  readonly given?: number;
  /** It asked for more than the milestone does, only to see whether a smaller number would be given. */
  readonly beyond?: boolean;
}

function tryOf(item: Item): Try | undefined {
  const milestone = milestoneOf(item);
  const missed = item.responses.find(({ right }) => !right);
  // Leaving after a wrong answer must not wipe it out.
  const answered =
    !whyUncounted({ ...item, guess: undefined }) || (item.result === 'unfinished' && item.counted && missed);
  if (!milestone || !answered || item.errorless || item.choices <= item.answers.length) return undefined;
  const right = outcomeOf({ ...item, guess: undefined }) === 'independent' && !missed;
  const number = /(\d+)$/.exec(item.asked)?.[1];
  const about = number === undefined ? undefined : Number(number);
  const wanted = missed?.confused?.wanted ?? about;
  return {
    milestone: milestone.id,
    time: Date.parse(item.time),
    day: item.time.slice(0, 10),
    right,
    chance: Math.max(1, item.answers.length) / item.choices,
    about,
    wanted,
    given: missed ? missed.confused?.picked : wanted,
    beyond: item.guess,
  };
}

/** Oldest first. An item whose answer was shown from the start, or that had nothing to choose between, says nothing. */
export function triesOf(items: readonly Item[]): Try[] {
  return items.flatMap((item) => tryOf(item) ?? []).sort((a, b) => a.time - b.time);
}
