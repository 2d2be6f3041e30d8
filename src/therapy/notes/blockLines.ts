import { isLadder } from '../../activities/ids';
import { GAME } from '../../storage/item';
import { MEASURES } from '../../storage/measures';
import type { Block, Compared } from '../measures/blocks';
import { isSameTask } from '../measures/conditions';
import type { Search } from '../measures/search';
import { groupedBy } from '../measures/statistics';
import { allCues, type Totals } from '../measures/totals';
import { cuesText, measuredTexts, resultText, unfinishedText, valueText } from '../wording/figureText';
import { levelText, taskName } from '../wording/names';
import { paragraph, sentence, type Part } from '../wording/sentences';
import { comparedName, findsText, ladderErrorsText, skillValueText } from '../wording/skillText';
import type { Writer } from '../wording/writer';

function opening(writer: Writer, block: Block): string {
  const { t } = writer;
  const ways = block.medium === 'screen' ? block.inputs.map((input) => t(`clinic.inputs.${input}`)) : [];
  return sentence(
    taskName(writer, block),
    levelText(writer, block),
    block.ms >= 500 && writer.duration(block.ms),
    writer.list(ways),
  );
}

/** Last time's figure with its day, and its level if that was another. A figure of a whole session has no level. */
function comparison(writer: Writer, block: Block, figure: Part, anyLevel = false): string | undefined {
  const { last, level } = block;
  if (!last || !figure) return undefined;
  const values = { figure, day: writer.day(last.day) };
  if (last.same || anyLevel) return writer.t('clinic.note.last', values);
  if (last.level !== null)
    return writer.t('clinic.note.lastAtLevel', {
      ...values,
      level: levelText(writer, { ...block, level: last.level }),
    });
  return writer.t(level === null ? 'clinic.note.lastWithOtherDials' : 'clinic.note.lastWithoutLevel', values);
}

function omissions({ t, list }: Writer, { sides }: Search, missed: number): string {
  const where = (['left', 'middle', 'right'] as const).filter((side) => sides[side].missed > 0);
  const [only] = where;
  if (only && sides[only].missed === missed)
    return t(missed === 2 ? 'clinic.note.bothOn' : 'clinic.note.allOn', {
      count: missed,
      side: t(`clinic.sides.${only}`),
    });
  return list(where.map((side) => `${sides[side].missed} ${t(`clinic.sides.${side}`)}`));
}

function scores(writer: Writer, block: Block): Part {
  const { t } = writer;
  const { independent, cued, missed, scored, accuracy } = block.totals;
  if (accuracy === undefined) return undefined;
  const before = block.last?.totals.accuracy;
  const last = comparison(writer, block, before !== undefined && valueText(writer, 'accuracy', before));
  const percents = [valueText(writer, 'accuracy', accuracy), last].filter(Boolean).join('; ');
  return sentence(
    t('clinic.note.independent', { independent, scored, percents }),
    cued > 0 && t('clinic.note.cued', { count: cued }),
    missed > 0 && t('clinic.note.missed', { count: missed }),
    block.search && omissions(writer, block.search, missed),
  );
}

function skillMeasure(writer: Writer, block: Block, compared: Compared): string {
  const { now, before } = compared;
  const { measure } = now;
  const anyLevel = MEASURES[measure].scope === 'session';
  const last = comparison(writer, block, before && skillValueText(writer, measure, before), anyLevel);
  const values = [skillValueText(writer, measure, now), last].filter(Boolean).join('; ');
  return sentence(`${comparedName(writer, compared)}: ${values}`);
}

/** What stands beside the accuracy. The finds of a task's only level are in the note's first line already. */
function besideAccuracy(writer: Writer, block: Block, isOnly: boolean): Part {
  const finds = !isOnly && findsText(writer, block.tallies);
  if (!isLadder(block.activity)) return finds;
  return paragraph(
    ...block.figures.filter(({ pooled }) => !pooled).map((compared) => skillMeasure(writer, block, compared)),
    finds,
    ladderErrorsText(writer, block.errors.kinds),
  );
}

function searching({ t }: Writer, { search, totals, stopped, unfound }: Block): Part {
  const incomplete = (targets: string): Part =>
    stopped > 0 && sentence(t('clinic.note.stopped', { count: stopped }), targets);
  if (!search) return incomplete(t('clinic.note.unscored', { count: unfound }));
  const { left, middle, right } = search.sides;
  const bySide = middle.stopped > 0 ? 'clinic.note.unfoundWithMiddle' : 'clinic.note.unfound';
  return paragraph(
    totals.wrongPicks > 0 && sentence(t('clinic.note.wrongPicks', { count: totals.wrongPicks })),
    incomplete(t(bySide, { left: left.stopped, middle: middle.stopped, right: right.stopped })),
  );
}

function measurements(writer: Writer, { activity, totals }: Block): Part {
  const { t } = writer;
  const [main, ...others] = measuredTexts(writer, totals.values);
  const count = totals.measured;
  return sentence(
    count > 0 && t(activity === GAME ? 'clinic.note.turns' : 'clinic.note.trials', { count }),
    main,
    totals.skipped > 0 && t('clinic.note.skipped', { count: totals.skipped }),
    ...others,
  );
}

/** A bare "No cues" would be untrue beside cues on unfinished work. */
function cueing(writer: Writer, totals: Totals): Part {
  if (totals.counted + totals.skipped === 0) return undefined;
  const onlyUnfinished = allCues(totals) === 0 && allCues(totals.unfinished) > 0;
  return sentence(onlyUnfinished ? writer.t('clinic.note.noCuesOnFinished') : cuesText(writer, totals));
}

function timing(writer: Writer, { responseTimes, measured, scored, durationMs, untimed }: Totals): string {
  const { t } = writer;
  const seconds = (value: number): string => valueText(writer, 'response-time', value);
  const medians = responseTimes.map(({ timing: way, seconds: median }) =>
    paragraph(seconds(median), way !== 'direct' && t(`clinic.inputs.${way}`)),
  );
  const meanTime = measured > 0 && scored === 0 && durationMs > 0;
  return sentence(
    medians.length > 0 && t('clinic.note.median', { value: medians.join(', ') }),
    meanTime && t('clinic.note.meanTime', { value: seconds(durationMs / (measured - untimed) / 1000) }),
  );
}

function blockText(writer: Writer, block: Block, isOnly: boolean): string {
  const { t } = writer;
  const { totals } = block;
  const supports = block.supports.map(({ name, items }) => {
    const support = t(`clinic.supports.${name}`, { defaultValue: name.replaceAll('-', ' ') });
    const whole = totals.counted;
    return items < whole ? t('clinic.note.supportOnSome', { support, part: items, whole }) : support;
  });
  return paragraph(
    opening(writer, block),
    scores(writer, block),
    besideAccuracy(writer, block, isOnly),
    measurements(writer, block),
    searching(writer, block),
    cueing(writer, totals),
    timing(writer, totals),
    block.errorless > 0 && sentence(t('clinic.note.errorless', { count: block.errorless })),
    supports.length > 0 && sentence(t('clinic.note.supports', { supports: supports.join(', ') })),
    totals.unfinished.items > 0 && sentence(unfinishedText(writer, totals.unfinished)),
    totals.guesses > 0 && sentence(t('clinic.note.guesses', { count: totals.guesses })),
    totals.excluded > 0 && sentence(t('clinic.note.notCounted', { count: totals.excluded })),
  );
}

/** A line for each strand that the path chose from, with each level's figures. */
function strandLines(writer: Writer, { chosen }: Block): string[] {
  const worked = chosen.filter(({ totals }) => totals.counted > 0);
  return groupedBy(worked, ({ activity }) => activity).map((results) => {
    const levels = results.map((result) => `${levelText(writer, result)}, ${resultText(writer, result.totals)}`);
    return `${taskName(writer, results[0])}: ${levels.join('; ')}.`;
  });
}

/** A figure that covers several levels has its own line, where it cannot be read as the last level's. */
export function blockLines(writer: Writer, block: Block, all: readonly Block[]): string[] {
  const isOnly = all.every((other) => other === block || !other.search || !isSameTask(other, block));
  const pooled = block.figures.filter(({ pooled }) => pooled).map((compared) => skillMeasure(writer, block, compared));
  return [
    blockText(writer, block, isOnly),
    ...strandLines(writer, block),
    ...pooled.map((figure) => `${taskName(writer, block)}. ${figure}`),
  ];
}
