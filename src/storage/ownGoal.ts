import type { GoalParts } from './goal';
import { ownActivity, type Item } from './item';
import { isOwnValue, type OwnMeasure } from './measures';

export const LABEL_LENGTH = 40;

/** A goal that the therapist scores, with nothing set but its words. With no criterion it is charted, and never met. */
export function ownGoal(id: string, wording: string): GoalParts & { id: string } {
  return {
    id,
    activity: ownActivity(id),
    wording,
    medium: 'observed',
    lowestLevel: null,
    measure: 'accuracy',
    criterion: null,
    timing: 'direct',
    cueLimit: null,
    fewestItems: 1,
    needed: 4,
    outOf: 5,
    from: null,
    by: null,
    countsHome: false,
  };
}

export const ownMeasureOf = ({ measure }: Pick<GoalParts, 'measure'>): OwnMeasure =>
  isOwnValue(measure) ? measure : 'accuracy';

/** "Will" before a bare verb opens a sentence with no subject. In "Will will" or "Will needs" it is a name. */
const OPENING_WILL =
  /(^|[.:;] )Will (?=\p{Ll})(?!(?:will|shall|should|can|cannot|and|to|currently|now|\p{Ll}*(?:[^su ]s|rá)|no|se) )/gu;

/** What comes after the first "will", or from a Spanish verb in the future on. A negation stays with its verb. */
const DEED =
  /(?:^|\s)(?:will (?:be able to )?|(?=(?:(?:[Yy]a no|[Nn]o|[Nn]unca|[Jj]amás) )?(?:(?:[Ss]e|l[aeo]s?) )*\p{L}*[aeibd]rá ))(\S.*)$/u;

/** The criterion at the end of a deed, such as "in 4 of 5 trials". */
const CRITERION = / (?:in|with|across|en|con(?: un)?) \d+(?: ?(?:%|\/\d)| (?:of|out of|de|consecutive|sesiones) ).*/;

/** Goals often open alike, with a date and the client's name, so the deed is what tells them apart. */
function deedOf(wording: string): string {
  const deed = DEED.exec(wording.replace(OPENING_WILL, '$1will '))?.[1];
  return deed ? deed.replace(/^./u, (first) => first.toUpperCase()).replace(/\.$/, '') : wording;
}

/** What her own goal is called on a button or in a note: its name, or else the start of what the client will do. */
export function labelOf({ name, wording = '' }: Pick<GoalParts, 'name' | 'wording'>): string {
  const deed = deedOf(wording.trim().replace(/\s+/g, ' '));
  const letters = [...(deed.length > LABEL_LENGTH ? deed.replace(CRITERION, '').replace(/,$/, '') : deed)];
  if (name || letters.length <= LABEL_LENGTH) return name || letters.join('');
  return `${letters.slice(0, LABEL_LENGTH).join('').replace(/ \S*$/, '')}…`;
}

/** One trial, or one value of a count, a time or a level of assistance. */
export type OwnScore = 'right' | 'cued' | 'missed' | { measure: Exclude<OwnMeasure, 'accuracy'>; value: number };

type Placed = Pick<Item, 'id' | 'runId' | 'index' | 'time'>;

/** The item that records a score, whether it is tallied in a session or typed in afterwards. */
export function ownItem(goal: Pick<GoalParts, 'activity' | 'name' | 'wording'>, score: OwnScore, placed: Placed): Item {
  const scored: Pick<Item, 'result'> & Partial<Item> =
    typeof score === 'object'
      ? { result: 'measured', ...score }
      : score === 'cued'
        ? { result: 'right', markedCued: true }
        : { result: score };
  return {
    ...placed,
    ...scored,
    board: 0,
    activity: goal.activity,
    level: null,
    dials: {},
    durationMs: 0,
    asked: labelOf(goal),
    shown: [],
    answers: [],
    choices: 0,
    responses: [],
    supports: [],
    errorless: false,
    cues: { app: 0, verbal: 0, visual: 0, physical: 0 },
    counted: true,
    input: 'touch',
    medium: 'observed',
  };
}
