import type { GoalParts } from '../../storage/goal';
import { labelOf } from '../../storage/ownGoal';

type Named = Pick<GoalParts, 'activity' | 'name' | 'wording'>;

/** An opening of this many letters fills most of a button in a group's column. */
const LONG_OPENING = 20;

const isCut = (label: string): boolean => label.endsWith('…');
const othersOf = (goal: Named, all: readonly Named[]): Named[] =>
  all.filter(({ activity }) => activity !== goal.activity);

/** The wording from where its label begins to its end. */
function uncut({ wording = '' }: Named): string {
  const text = wording.trim().replace(/\s+/g, ' ').replace(/\.$/, '');
  const [first = '', ...rest] = labelOf({ wording }).replace(/…$/, '');
  const at = [first, first.toLowerCase()].map((letter) => text.indexOf(letter + rest.join(''))).find((at) => at >= 0);
  return at === undefined ? text : first + text.slice(at + first.length);
}

/** What her own goal is called in anything that she signs. It is never cut short, nor the same as another goal's. */
export function fullName(goal: Named, all: readonly Named[]): string {
  const label = labelOf(goal);
  const isShared = othersOf(goal, all).some((other) => labelOf(other) === label);
  if (goal.name) return isShared && goal.wording ? `${label} (${uncut(goal)})` : label;
  return isShared || isCut(label) ? uncut(goal) : label;
}

/** What her own goal is called on a button. Goals that open alike go by where they part. */
export function buttonName(goal: Named, all: readonly Named[]): string {
  const name = fullName(goal, all);
  const words = name.split(' ');
  const shared = othersOf(goal, all).map((other) => {
    const theirs = fullName(other, all).split(' ');
    const parting = words.findIndex((word, at) => word !== theirs[at]);
    return parting < 0 ? 0 : parting;
  });
  const parting = Math.max(0, ...shared);
  const isAlike = words.slice(0, parting).join(' ').length >= LONG_OPENING;
  return isAlike ? `…${words.slice(parting - 1).join(' ')}` : name;
}
