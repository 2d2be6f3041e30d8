import { skillOfLadder } from '../../activities/ids';
import type { GoalParts } from '../../storage/goal';
import { isOwn } from '../../storage/item';
import { ASSISTANCE, goesEitherWay, isOwnValue, isSkillMeasure, MEASURES } from '../../storage/measures';
import { labelOf } from '../../storage/ownGoal';
import { isSameTask, settingKey, type Tallied } from '../measures/conditions';
import { betterOf, whyNotCounted, type GoalProgress, type Reading } from '../measures/goal';
import { measureName, ownTrialsText, ownValueText, valueText } from './figureText';
import { skillName, taskName } from './names';
import { fullName } from './ownNames';
import { skillValueText } from './skillText';
import type { Writer } from './writer';

/** What the client will do: "complete Sorting (level 2 or above)", or a skill's task in words, with the skill's name. */
function taskText(writer: Writer, { activity, medium, hand, measure, lowestLevel: level }: GoalParts): string {
  const { t } = writer;
  const skill = skillOfLadder(activity);
  const from = level !== null && t('clinic.goal.fromLevel', { level });
  const doing = skill
    ? t(`clinic.measures.${measure}.doing`, { defaultValue: t(`clinic.goal.doing.${skill}`) })
    : t('clinic.goal.complete', { task: taskName(writer, { activity, medium }) });
  const about = [skill && skillName(writer, skill).toLowerCase(), from].filter(Boolean).join(', ');
  return [
    skill && medium === 'tiles' ? t('clinic.task.withTiles', { name: doing }) : doing,
    about && `(${about})`,
    hand && t(`clinic.goal.using.${hand}`),
  ]
    .filter(Boolean)
    .join(' ');
}

/** "at least 80% of trials right without a cue". */
function ownAimText(writer: Writer, goal: GoalParts, criterion: number): string {
  const { t } = writer;
  const { measure, cuedCounts, fewestItems } = goal;
  const value = valueText(writer, measure, criterion, criterion);
  if (goesEitherWay(measure)) return t(`ownGoals.aim.${measure}.${betterOf(goal)}`, { value });
  if (measure === 'accuracy') {
    const aim = t(`ownGoals.trials.${cuedCounts ? 'withCues' : 'withoutCues'}.aim`, { value });
    return fewestItems > 1 ? t('ownGoals.trials.fewest', { aim, trials: fewestItems }) : aim;
  }
  const level = t(`ownGoals.assistance.${ASSISTANCE[criterion] ?? 'total'}`);
  return criterion === 0 ? level : t('ownGoals.aim.own-assistance', { value: level });
}

/** "with 80% accuracy and at most 2 verbal cues". */
export function aimText(writer: Writer, goal: GoalParts): string {
  const { t } = writer;
  const { measure, criterion, cueLimit, timing } = goal;
  if (criterion === null) return '';
  if (isOwn(goal) || isOwnValue(measure)) return ownAimText(writer, goal, criterion);
  return [
    t(`clinic.measures.${measure}.aim`, { value: valueText(writer, measure, criterion, criterion), count: criterion }),
    MEASURES[measure].timed && timing !== 'direct' && t(`clinic.inputs.${timing}`),
    cueLimit && t('clinic.goal.cueLimit', { cues: t(`clinic.cues.${cueLimit.kind}`, { count: cueLimit.most }) }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function oftenText({ t }: Writer, { needed, outOf }: GoalParts): string {
  return needed === outOf ? t('clinic.goal.inARow', { count: needed }) : t('clinic.goal.outOf', { needed, outOf });
}

/** "at least 80% of trials right without a cue, in 4 of 5 consecutive sessions". Empty where there is no criterion. */
function criterionText(writer: Writer, goal: GoalParts): string {
  return goal.criterion === null ? '' : `${aimText(writer, goal)}, ${oftenText(writer, goal)}`;
}

/** "I Spy on the screen, level 2 or above". */
export function scorerText(writer: Writer, goal: GoalParts): string {
  const { t } = writer;
  const { medium, lowestLevel: level } = goal;
  const task = taskName(writer, goal);
  const scorer = medium === 'screen' ? t('clinic.goal.onScreen', { task }) : task;
  return level === null ? scorer : `${scorer}, ${t('clinic.goal.fromLevel', { level })}`;
}

/** What stands under a wording that was not made from the goal's parts, since only the parts are measured. */
export function scoredByText(writer: Writer, goal: GoalParts): string {
  const { t } = writer;
  const criterion = criterionText(writer, goal);
  if (!isOwn(goal)) return t('clinic.goal.scoredBy', { scorer: scorerText(writer, goal), criterion });
  const scored = criterion ? t('ownGoals.scoredBy', { criterion }) : `${t('clinic.media.observed')}.`;
  return goal.by ? `${scored} ${t('ownGoals.target', { day: writer.day(goal.by, 'full') })}` : scored;
}

/** Whether an activity's goal has its task as the standard sentence does. The name alone is also in "sorting laundry". */
export function namesItsActivity(writer: Writer, goal: GoalParts): boolean {
  const task = taskText(writer, { ...goal, lowestLevel: null, hand: undefined }).replace(/ \(.*/, '');
  return !goal.wording || goal.wording.includes(task);
}

/** The goal as therapists write them, made from its parts. Her own has only her words. */
export function goalSentence(writer: Writer, goal: GoalParts, name: string): string {
  const { t } = writer;
  if (isOwn(goal)) return goal.wording ?? labelOf(goal);
  // The name goes in last, so that nothing in the name is read as a gap.
  return t(goal.by ? 'clinic.goal.sentence' : 'clinic.goal.undated', {
    by: goal.by && writer.day(goal.by, 'full'),
    name: '\0',
    task: taskText(writer, goal),
    aim: aimText(writer, goal),
    often: oftenText(writer, goal),
  }).replace('\0', () => name);
}

export function goalStatus(
  { t, day }: Writer,
  { needed, criterion }: GoalParts,
  { metOn, recent }: GoalProgress,
): string {
  if (criterion === null) return t('ownGoals.noCriterion');
  if (metOn) return t('clinic.goal.metOn', { day: day(metOn) });
  if (recent.sessions === 0) return t('clinic.goal.noSessions');
  return t('clinic.goal.notYet', { met: recent.met, count: recent.sessions, needed });
}

/** The status as it follows a session's verdict, where a bare "Not yet" would seem to take back "criterion met". */
export function standingText({ t, day }: Writer, { needed }: GoalParts, { metOn, recent }: GoalProgress): string {
  if (metOn) return t('clinic.note.goalMet', { day: day(metOn) });
  return t('clinic.note.goalNotYet', { met: recent.met, count: recent.sessions, needed });
}

/** Why a session that had a goal's task does not count towards it. */
export function notCountedText({ t }: Writer, goal: GoalParts, session: Tallied): string {
  const values = { level: goal.lowestLevel, items: goal.fewestItems };
  const why = whyNotCounted(goal, session);
  return t(`clinic.summary.notTowardsGoal.${why === 'fewItems' && isOwn(goal) ? 'fewTrials' : why}`, values);
}

/** A goal with no lowest level or no hand takes unlike work together, and a reader must be told. */
function mixtureTexts({ t }: Writer, { conditions }: Reading): string[] {
  const settings = new Set(conditions.map(settingKey)).size;
  const isMixed = settings > 1 && conditions.some(({ level }) => level === null);
  const hands = new Set(conditions.map(({ hand }) => hand)).size;
  return [
    ...(isMixed ? [t('clinic.goal.overSettings', { settings })] : []),
    ...(hands > 1 ? [t('clinic.goal.anyHand')] : []),
  ];
}

function countedText(writer: Writer, goal: GoalParts, reading: Reading): string {
  const { measure, criterion } = goal;
  if (isSkillMeasure(measure)) return skillValueText(writer, measure, reading, criterion ?? undefined);
  const { t } = writer;
  const { value, fraction, targets, cued = 0 } = reading;
  if (isOwnValue(measure)) return ownValueText(writer, measure, reading, criterion);
  if (isOwn(goal) && fraction) return ownTrialsText(writer, { ...fraction, cued }, goal);
  const text = valueText(writer, measure, value, criterion);
  if (targets) return t('clinic.goal.ofTargets', { part: text, whole: targets });
  return fraction ? t('clinic.goal.fraction', { ...fraction, percent: text }) : text;
}

/** A session's value, with the counts behind it. */
export function readingText(writer: Writer, goal: GoalParts, reading: Reading): string {
  return [countedText(writer, goal, reading), ...mixtureTexts(writer, reading)].join(', ');
}

/** What a goal scores: "accuracy". Beside another goal on the same measure, it says what sets this one apart. */
export function goalSubject(writer: Writer, goal: GoalParts, all: readonly { goal: GoalParts }[]): string {
  const { t } = writer;
  const { measure, hand, lowestLevel: level } = goal;
  const alike = all.filter(({ goal: other }) => isSameTask(other, goal) && other.measure === measure);
  const apart = [
    level !== null && t('clinic.goal.fromLevel', { level }),
    hand && t(`clinic.goal.using.${hand}`),
    aimText(writer, goal),
  ];
  return [measureName(writer, measure).toLowerCase(), ...(alike.length > 1 ? apart : [])].filter(Boolean).join(', ');
}

/** "I Spy, accuracy", or the name of her own goal. An activity's goal in her words says what scores it. */
export function goalName(writer: Writer, goal: GoalParts, all: readonly { goal: GoalParts }[]): string {
  if (isOwn(goal))
    return fullName(
      goal,
      all.map((other) => other.goal),
    );
  if (goal.wording) {
    const [scorer, aim] = [scorerText(writer, goal), aimText(writer, goal)];
    return `${fullName({ activity: goal.activity, wording: goal.wording }, [])}; ${writer.t('clinic.goal.scoredByInBrief', { scorer, aim })}`;
  }
  return `${taskName(writer, goal)}, ${goalSubject(writer, goal, all)}`;
}

/** What keeps a reading from meeting its goal, whatever its value. */
export function barText({ t }: Writer, { overCueLimit, tooFewRight, baseline, met }: Reading): string | undefined {
  if (baseline) return t('ownGoals.baseline');
  if (met === undefined) return t('ownGoals.noCriterion');
  if (overCueLimit) return t('clinic.goal.overCueLimit');
  return tooFewRight ? t('clinic.goal.tooFewRight') : undefined;
}

/** The value, any part of it that is owed to permitted cues, and whether it meets the criterion. */
export function verdictText(writer: Writer, goal: GoalParts, reading: Reading): string {
  const { t } = writer;
  const { credited, overCueLimit, unfinishedCues, met } = reading;
  const verdict = barText(writer, reading) ?? t(met ? 'clinic.chart.met' : 'clinic.goal.criterionNotMet');
  // The goal's status says that there is no criterion.
  if (met === undefined && !reading.baseline) return readingText(writer, goal, reading);
  const cued = credited > 0 && t('clinic.goal.credited', { number: credited });
  const unfinished = overCueLimit && unfinishedCues > 0 && t('clinic.goal.unfinishedCues', { count: unfinishedCues });
  return [readingText(writer, goal, reading), cued, verdict.toLowerCase(), unfinished].filter(Boolean).join(', ');
}
