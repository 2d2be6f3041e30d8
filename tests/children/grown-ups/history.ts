import { wrongNumber } from '../../../src/activities/errands/lesson';
import { dialsOf } from '../../../src/activities/run/grade';
import { ladderOf, milestoneNamed, type MilestoneId } from '../../../src/path/milestones';
import { PATH } from '../../../src/storage/item';
import type { Playtime } from '../../../src/storage/playtimes';
import type { SessionItem } from '../../../src/storage/records/session';
import { DEFAULT_SETTINGS } from '../../../src/settings/schema';
import { anItem } from '../../storage/examples';

export type Changes = Partial<SessionItem>;

const NO_CUES = { app: 0, verbal: 0, visual: 0, physical: 0 };
const RIGHT = { choice: 'a', ms: 4000, right: true };

export const [RED, GREEN] = (['red', 'green'] as const).map((color) => DEFAULT_SETTINGS.palette.indexOf(color) + 1);

export const right = (times: number): Changes[] => Array.from({ length: times }, () => ({}));
const missed = (wanted: number, picked: number) => ({ choice: 'b', ms: 2000, ...wrongNumber(wanted, picked) });
export const mixed = (wanted: number, picked: number): Changes => ({
  responses: [missed(wanted, picked), RIGHT],
  cues: { ...NO_CUES, app: 1 },
});
export const greenForRed: Changes = { responses: [{ ...missed(RED, GREEN), error: 'wrong-color' }, RIGHT] };
const give = (wanted: number, gave = wanted): Changes => ({
  asked: `give ${wanted}`,
  choices: 6,
  ...(gave !== wanted && mixed(wanted, gave)),
});

/** A playtime on a day of March 2026, late enough that it is the next day in UTC. */
export function playtime(
  day: number,
  seconds: number,
  work: Partial<Record<MilestoneId, Changes[]>>,
  hour = 18,
): Playtime {
  const id = `march-${day}-${hour}`;
  const at = (minute: number) =>
    `2026-03-${String(day).padStart(2, '0')}T${hour}:${String(minute).padStart(2, '0')}:00.000-08:00`;
  const items = Object.entries(work).flatMap(([name, list]) => {
    const milestone = milestoneNamed(name as MilestoneId);
    const ladder = ladderOf(milestone);
    const task = {
      activity: ladder.id,
      level: milestone.level,
      dials: dialsOf(ladder, milestone) as SessionItem['dials'],
    };
    return list.map((changes) => ({ ...task, asked: 'find', step: 0, ...changes }));
  });
  const step = { activity: PATH, length: { unit: 'minutes', amount: 10 }, medium: 'screen', status: 'done' } as const;
  return {
    record: {
      id,
      clientId: 'ana',
      startedAt: at(0),
      endedAt: at(59),
      steps: [{ ...step, activeMs: seconds * 1000 }],
      quickNotes: [],
      home: false,
    },
    items: items.map((item, index) => anItem({ ...item, id: `${id}-${index}`, index, board: index, time: at(index) })),
  };
}

/**
 * Worked out by hand. Of three choices, a right answer weighs 0.59 and a miss -1.61; of six, 0.88 and -1.83; 4 is enough.
 * - `give-5` is at 1.67 after March 2, and passes 4 at the third answer of March 3. It has 9 of 10, without the seven
 *   that were asked for only as a check. Four has 5 of 6, and five has 4 of 4.
 * - `same-5` is at 2.35 after March 2, and passes 4 on March 5, with 8 of 8 in the end.
 * - `numeral-9` has 1 of 4 on March 3 and 6 of 8 on March 5. The errorless item, the one left unanswered and the one
 *   not counted are no tries. The one left after a miss is. Its last ten leave out a miss and a right answer.
 * - `hear-2` has 9 of 9, all on one day, so it is not learned.
 * - Nine is answered for six three times, and green for red twice. Every other mix-up happens once.
 */
export const HISTORY: Playtime[] = [
  playtime(2, 576, {
    'same-5': right(4),
    'give-5': [give(4, 3), give(4), give(4), give(5), give(5), { ...give(7, 1), guess: true }],
  }),
  playtime(3, 240, { 'give-5': [give(4), give(4), give(4), give(5), give(5)] }),
  playtime(
    3,
    180,
    {
      'numeral-9': [
        mixed(6, 9),
        {},
        { cues: { ...NO_CUES, app: 1 } },
        { errorless: true },
        mixed(6, 9),
        { result: 'unfinished', responses: [], cues: { ...NO_CUES, app: 1 } },
      ],
    },
    19,
  ),
  playtime(5, 20, {
    'same-5': right(4),
    'numeral-9': [
      { result: 'unfinished', responses: [missed(6, 9)] },
      mixed(7, 1),
      ...right(6),
      { ...mixed(7, 1), counted: false },
    ],
    'hear-2': right(9),
    'hear-5': [greenForRed, greenForRed],
  }),
];

const movedTo = (milestone: MilestoneId) => ({ milestone, time: '2026-03-05T20:00:00.000-08:00' });

/** A grown-up has since set where five strands stand, so that none of them rests on how ratings are tuned. */
export const PLACED = {
  'seeing-how-many': movedTo('glance'),
  'counting-out': movedTo('count-9'),
  numerals: movedTo('numeral-9'),
  'color-names': movedTo('hear-5'),
  'parts-and-totals': movedTo('missing-half'),
};
