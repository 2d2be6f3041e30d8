import type { GoalParts } from '../../storage/goal';
import type { GoalProgress, Reading } from '../measures/goal';
import { taskName, valueText } from './names';
import type { Writer } from './writer';

/** The goal as therapists write them, made from its parts. */
export function goalSentence(writer: Writer, goal: GoalParts, name: string): string {
  const { t } = writer;
  const { measure, criterion, cueLimit, lowestLevel, needed, outOf } = goal;
  const task = [taskName(writer, goal), lowestLevel !== null && t('clinic.goal.fromLevel', { level: lowestLevel })];
  const aim = [
    t(`clinic.goal.aims.${measure}`, { value: valueText(writer, measure, criterion, criterion) }),
    measure === 'response-time' && goal.timing !== 'direct' && t(`clinic.inputs.${goal.timing}`),
    cueLimit && t('clinic.goal.cueLimit', { cues: t(`clinic.cues.${cueLimit.kind}`, { count: cueLimit.most }) }),
  ];
  const often =
    needed === outOf ? t('clinic.goal.inARow', { count: needed }) : t('clinic.goal.outOf', { needed, outOf });
  const [taskText, aimText] = [task, aim].map((parts) => parts.filter(Boolean).join(' '));
  // The name goes in last, so that nothing in it is read as a gap.
  return t('clinic.goal.sentence', {
    by: writer.day(goal.by, 'full'),
    name: '\0',
    task: taskText,
    aim: aimText,
    often,
  }).replace('\0', () => name);
}

export function goalStatus({ t, day }: Writer, { needed }: GoalParts, { metOn, recent }: GoalProgress): string {
  if (metOn) return t('clinic.goal.metOn', { day: day(metOn) });
  if (recent.sessions === 0) return t('clinic.goal.noSessions');
  return t('clinic.goal.notYet', { met: recent.met, count: recent.sessions, needed });
}

/** A session's value, with the counts behind it. */
export function readingText(writer: Writer, { measure, criterion }: GoalParts, reading: Reading): string {
  const { value, fraction, targets } = reading;
  const text = valueText(writer, measure, value, criterion);
  if (targets) return writer.t('clinic.goal.ofTargets', { part: text, whole: targets });
  return fraction ? writer.t('clinic.goal.fraction', { ...fraction, percent: text }) : text;
}

/** "I Spy, accuracy". */
export function goalName(writer: Writer, goal: GoalParts): string {
  return `${taskName(writer, goal)}, ${writer.t(`clinic.measures.${goal.measure}`).toLowerCase()}`;
}

/** The value, any part of it that is owed to permitted cues, and whether it meets the criterion. */
export function verdictText(writer: Writer, goal: GoalParts, reading: Reading): string {
  const { t } = writer;
  const { credited, overCueLimit, met } = reading;
  const verdict = t(
    overCueLimit ? 'clinic.goal.overCueLimit' : met ? 'clinic.chart.met' : 'clinic.goal.criterionNotMet',
  );
  const cued = credited > 0 && t('clinic.goal.credited', { number: credited });
  return [readingText(writer, goal, reading), cued, verdict.toLowerCase()].filter(Boolean).join(', ');
}
