import { GAME, isOwn } from '../../storage/item';
import { MEASURES } from '../../storage/measures';
import { isSameTask, type Tallied } from '../measures/conditions';
import type { Standing } from '../measures/goal';
import type { Search } from '../measures/search';
import type { TaskResult } from '../measures/taskResults';
import { allCues, totalsOf } from '../measures/totals';
import { cuesText, ownTrialsText, resultText } from '../wording/figureText';
import { goalName, notCountedText, readingText, standingText, verdictText } from '../wording/goalText';
import { taskName } from '../wording/names';
import { paragraph, sentence, type Part } from '../wording/sentences';
import { comparedName, skillValueText } from '../wording/skillText';
import type { Writer } from '../wording/writer';

const SIDES = ['left', 'middle', 'right'] as const;

const together = ({ t }: Writer, { blocks }: TaskResult): Part =>
  blocks.length > 1 && t('clinic.note.together', { levels: blocks.length });

/** Finds after a cue are given apart, so that a side which was found only with help cannot read as found. */
function searchHeadline(writer: Writer, result: TaskResult, { sides, start, boards }: Search): string {
  const { t, list } = writer;
  const where = (side: (typeof SIDES)[number]): string => t(`clinic.sides.${side}`);
  const unaided = SIDES.filter((side) => sides[side].targets > 0).map(
    (side) =>
      `${t('clinic.goal.ofTargets', { part: sides[side].independent, whole: sides[side].targets })} ${where(side)}`,
  );
  const helped = SIDES.filter((side) => sides[side].cued > 0).map((side) => `${sides[side].cued} ${where(side)}`);
  const found = [
    t('clinic.note.found', { finds: list(unaided) }),
    start &&
      t(start.anchored ? 'clinic.note.startingAfterAnchor' : 'clinic.note.starting', { side: where(start.side) }),
  ];
  const about = [taskName(writer, result), together(writer, result)];
  const stopped = boards.filter(({ targets }) => targets.some((target) => target.stopped)).length;
  return paragraph(
    sentence(`${found.filter(Boolean).join(', ')} (${about.filter(Boolean).join(', ')})`),
    helped.length > 0 && sentence(t('clinic.note.foundWithHelp', { finds: list(helped) })),
    stopped > 0 && sentence(t('clinic.note.stopped', { count: stopped })),
  );
}

/** What her own goal is called now, or else what it was called when it was scored. */
export function ownName(
  writer: Writer,
  result: Parameters<typeof taskName>[1],
  standings: readonly Standing[],
): string {
  const goal = standings.find(({ goal }) => goal.activity === result.activity)?.goal;
  return (goal && goalName(writer, goal, standings)) || taskName(writer, result);
}

/** Her own goal's figure as the goal counts it, beside last time's and with where the goal stands. */
function ownHeadline(writer: Writer, result: TaskResult, standings: readonly Standing[], session: Tallied): string {
  const { t } = writer;
  const name = ownName(writer, result, standings);
  const tallies = result.blocks.flatMap((block) => block.tallies);
  const baseline = totalsOf(tallies.filter((tally) => tally.baseline));
  const totals = totalsOf(tallies.filter((tally) => !tally.baseline));
  const start = baseline.counted > 0 && `${t('clinic.note.baseline', { name })}: ${resultText(writer, baseline)}.`;
  // She need not log her cues, so none logged is not none given.
  const cues = allCues({ cues: totals.cues }) > 0 && sentence(cuesText(writer, { cues: totals.cues }));
  const standing = standings.find(({ goal }) => isSameTask(goal, result));
  if (totals.counted === 0) return paragraph(start, cues);
  if (!standing?.reading || standing.reading.baseline) {
    const { independent, cued, scored: whole, measured } = totals;
    const figure =
      standing?.goal.cuedCounts && measured === 0
        ? ownTrialsText(writer, { part: independent + cued, whole, cued }, standing.goal)
        : resultText(writer, totals);
    // A baseline in the same session would be taken for the reason.
    const why = standing && !start && sentence(notCountedText(writer, standing.goal, session));
    return paragraph(start, `${name}: ${figure}.`, cues, why);
  }

  const { goal, reading, progress } = standing;
  const last = progress.readings.findLast(
    ({ sessionId, day }) => sessionId !== reading.sessionId && day <= reading.day,
  );
  const before = last && { day: writer.day(last.day), figure: readingText(writer, goal, last) };
  return paragraph(
    start,
    `${name}: ${verdictText(writer, goal, reading)}.`,
    cues,
    before && sentence(t(last.baseline ? 'clinic.note.baselineWas' : 'clinic.note.lastTime', before)),
    goal.criterion !== null && sentence(standingText(writer, goal, progress)),
  );
}

/** A task's main finding, in one line. */
export function headline(writer: Writer, result: TaskResult, standings: readonly Standing[], session: Tallied): string {
  if (result.search) return searchHeadline(writer, result, result.search);
  if (isOwn(result)) return ownHeadline(writer, result, standings, session);
  const { totals, blocks } = result;
  const turns = result.activity === GAME && writer.t('clinic.note.turns', { count: totals.measured });
  const main = [turns, resultText(writer, totals), together(writer, result)].filter(Boolean).join(', ');
  const figures = blocks
    .flatMap((block) => block.figures)
    .filter(({ now }) => blocks.length === 1 || MEASURES[now.measure].scope === 'session')
    .map((one) => sentence(`${comparedName(writer, one)}: ${skillValueText(writer, one.now.measure, one.now)}`));
  return paragraph(`${taskName(writer, result)}: ${main}.`, ...figures);
}
