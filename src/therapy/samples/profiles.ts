import { LADDER_IDS, type ActivityId } from '../../activities/ids';
import type { SettingsChanges } from '../../settings/schema';
import type { Assistance, GoalParts } from '../../storage/goal';
import type { Absence } from '../../storage/records/service';
import type { OwnKey } from './ownGoals';

interface Course {
  activity: ActivityId;
  items: number;
  /** For each week, the level and the percentage of items that go well. */
  levels: readonly number[];
  skill: readonly number[];
}

/** What a sample client is like. Their records come from playing this out. */
export interface Profile {
  letter: string;
  picture: string;
  settings: SettingsChanges;
  thinkMs: number;
  assistance: readonly [first: Assistance, later: Assistance];
  courses: readonly [Course, ...Course[]];
  goals: readonly (Partial<GoalParts> & Pick<GoalParts, 'activity'>)[];
  own?: readonly OwnKey[];
  /** The day of their own visit, and its length. */
  weekday: number;
  minutes: number;
  pupil?: { id: string; school: 'north' | 'south'; grade: string; reviewInDays: number };
  tag?: 'fineMotor' | 'outpatient';
  /** The latest visit is 0 weeks ago. */
  missed?: readonly { weeksAgo: number; reason: Absence['reason']; madeUp?: true }[];
  remoteWeeksAgo?: number;
  latest?: 'unconfirmed' | 'written up';
  /** For each of the group's weeks with real tiles, the percentage of calls that go well. */
  inGroup?: readonly number[];
}

export const GROUP = { weekday: 4, hour: 10, minutes: 30 };

export const PROFILES: readonly Profile[] = [
  {
    letter: 'A',
    picture: 'hen-2',
    weekday: 1,
    minutes: 30,
    pupil: { id: 'S-0417', school: 'south', grade: '2', reviewInDays: 140 },
    missed: [{ weeksAgo: 1, reason: 'absent', madeUp: true }],
    settings: {},
    thinkMs: 3600,
    assistance: ['minimal', 'supervision'],
    courses: [
      { activity: 'i-spy', items: 20, levels: [4, 4, 4, 4, 4, 4, 4, 4], skill: [45, 50, 60, 55, 70, 75, 80, 85] },
      {
        activity: 'number-finding',
        items: 10,
        levels: [5, 5, 5, 5, 7, 7, 7, 7],
        skill: [50, 55, 60, 70, 55, 65, 70, 75],
      },
      {
        activity: LADDER_IDS['visual-closure'],
        items: 10,
        levels: [2, 2, 3, 3, 4, 4, 5, 5],
        skill: [70, 90, 80, 90, 80, 90, 60, 80],
      },
      {
        activity: LADDER_IDS['sequential-memory'],
        items: 6,
        levels: [1, 1, 2, 2, 2, 3, 3, 3],
        skill: [65, 85, 50, 65, 85, 50, 65, 65],
      },
      {
        activity: LADDER_IDS['spatial-relations'],
        items: 6,
        levels: [1, 1, 1, 2, 2, 2, 3, 3],
        skill: [50, 65, 100, 65, 85, 85, 65, 85],
      },
    ],
    goals: [{ activity: 'i-spy', lowestLevel: 4, needed: 3, outOf: 3, fewestItems: 10 }],
  },
  {
    letter: 'B',
    picture: 'thing-duck',
    weekday: 2,
    minutes: 30,
    pupil: { id: 'S-0952', school: 'north', grade: '1', reviewInDays: 12 },
    missed: [{ weeksAgo: 4, reason: 'unavailable' }],
    inGroup: [55, 70, 80],
    settings: { size: 'large' },
    thinkMs: 4500,
    assistance: ['moderate', 'minimal'],
    courses: [
      { activity: 'sorting', items: 12, levels: [2, 2, 2, 3, 3, 3, 3], skill: [55, 75, 90, 60, 70, 85, 90] },
      { activity: 'counting', items: 10, levels: [3, 3, 3, 3, 3, 3, 3], skill: [50, 70, 80, 80, 70, 90, 90] },
    ],
    goals: [
      { activity: 'sorting', lowestLevel: 2, cueLimit: { kind: 'verbal', most: 2 } },
      { activity: 'counting', lowestLevel: 3 },
    ],
  },
  {
    letter: 'C',
    picture: 'tile-5',
    weekday: 3,
    minutes: 45,
    tag: 'outpatient',
    own: ['buttons'],
    latest: 'written up',
    settings: { look: 'plain', side: 'right' },
    thinkMs: 5200,
    assistance: ['minimal', 'supervision'],
    courses: [
      { activity: 'number-finding', items: 24, levels: [6, 6, 6, 6, 6, 6], skill: [48, 52, 54, 56, 58, 58] },
      { activity: LADDER_IDS['mental-math'], items: 10, levels: [4, 4, 5, 5, 6, 6], skill: [70, 90, 70, 90, 70, 80] },
      {
        activity: LADDER_IDS['executive-function'],
        items: 16,
        levels: [4, 4, 4, 5, 5, 5],
        skill: [55, 75, 90, 60, 75, 85],
      },
    ],
    goals: [
      { activity: 'number-finding', lowestLevel: 5, measure: 'omissions-left', criterion: 3, needed: 3, outOf: 4 },
    ],
  },
  {
    letter: 'D',
    picture: 'thing-butterfly',
    weekday: 5,
    minutes: 30,
    pupil: { id: 'S-0288', school: 'south', grade: '4', reviewInDays: 200 },
    missed: [
      { weeksAgo: 2, reason: 'absent' },
      { weeksAgo: 7, reason: 'closed' },
    ],
    own: ['coat'],
    settings: { input: 'two-switch' },
    thinkMs: 9000,
    assistance: ['moderate', 'minimal'],
    courses: [
      { activity: 'matching-cards', items: 10, levels: [2, 2, 2, 2, 2, 2], skill: [50, 60, 60, 70, 80, 80] },
      { activity: 'colors', items: 8, levels: [1, 1, 1, 2, 2, 2], skill: [60, 75, 100, 60, 75, 75] },
    ],
    goals: [{ activity: 'matching-cards', measure: 'response-time', timing: 'two-switch', criterion: 7 }],
  },
  {
    letter: 'E',
    picture: 'thing-star',
    weekday: 1,
    minutes: 30,
    pupil: { id: 'S-0731', school: 'north', grade: '3', reviewInDays: 95 },
    tag: 'fineMotor',
    own: ['handwriting'],
    remoteWeeksAgo: 6,
    inGroup: [70, 80, 90],
    settings: {},
    thinkMs: 2400,
    assistance: ['minimal', 'supervision'],
    courses: [
      { activity: 'sequences', items: 10, levels: [2, 2, 3, 3, 3], skill: [70, 90, 60, 70, 80] },
      { activity: 'turning', items: 6, levels: [2, 2, 2, 3, 3], skill: [50, 50, 70, 70, 85] },
      { activity: LADDER_IDS['visual-memory'], items: 8, levels: [2, 2, 3, 4, 4], skill: [60, 90, 90, 75, 90] },
      { activity: LADDER_IDS['figure-ground'], items: 8, levels: [2, 3, 3, 4, 4], skill: [90, 75, 90, 75, 90] },
    ],
    goals: [{ activity: LADDER_IDS['visual-memory'], measure: 'longest-wait', criterion: 5, needed: 2, outOf: 3 }],
  },
  {
    letter: 'F',
    picture: 'thing-apple',
    weekday: 2,
    minutes: 30,
    pupil: { id: 'S-0064', school: 'north', grade: '1', reviewInDays: 260 },
    tag: 'fineMotor',
    own: ['pegs', 'scissors'],
    latest: 'unconfirmed',
    inGroup: [40, 50, 65],
    settings: { face: 'both' },
    thinkMs: 4000,
    assistance: ['maximal', 'moderate'],
    courses: [{ activity: 'long-line', items: 8, levels: [1, 1, 1, 1], skill: [40, 50, 65, 75] }],
    goals: [{ activity: 'long-line', measure: 'assistance', criterion: 2, needed: 3, outOf: 3 }],
  },
];
