import { MILESTONES, type MilestoneId } from '../../src/path/milestones';
import type { Try } from '../../src/path/tries';

export const DAY_MS = 86_400_000;
export const dayNamed = (day: number) => `2027-03-${String(day).padStart(2, '0')}`;

let minute = 0;

/** Tries of one milestone on a day of March, from marks such as `++-+`. Each call comes after the last. */
export function tried(milestone: MilestoneId, day: number, marks: string, more: Partial<Try> = {}): Try[] {
  return [...marks].map((mark) => ({
    milestone,
    day: dayNamed(day),
    time: Date.parse(dayNamed(day)) + 1000 * minute++,
    right: mark === '+',
    chance: 1 / 3,
    ...more,
  }));
}

/** Give N, from pairs such as `3:3 4:3`: what was asked for, and what was given. */
export function gave(milestone: MilestoneId, day: number, pairs: string): Try[] {
  const top = MILESTONES.find(({ id }) => id === milestone)!.gives!;
  return pairs.split(' ').flatMap((pair) => {
    const [wanted, given] = pair.split(':').map(Number);
    return tried(milestone, day, wanted === given ? '+' : '-', { about: wanted, wanted, given, beyond: wanted > top });
  });
}
