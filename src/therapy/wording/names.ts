import { GAME } from '../../storage/item';
import { findActivity } from '../../activities/catalog';
import { activityName, dialName, dialValueName, levelName } from '../../activities/naming';
import { changedDials, dialsOf } from '../../activities/run/grade';
import { ASSISTANCE, type GoalMeasure } from '../../storage/goal';
import type { Block, Task } from '../measures/blocks';
import { VALUE_NAMES, type Totals, type ValueName } from '../measures/totals';
import type { Writer } from './writer';

type Measure = GoalMeasure | ValueName;

const DIGITS: Partial<Record<Measure, number>> = {
  'response-time': 1,
  'placement-error': 1,
  'angle-error': 1,
  height: 1,
  'cues-per-turn': 2,
};

const WITH_UNITS = ['accuracy', 'response-time', 'placement-error', 'angle-error'] as const;

export function taskName({ t }: Writer, { activity, medium }: Omit<Task, 'level'>): string {
  const name = activity === GAME ? t('clinic.task.game') : activityName(t, activity);
  return medium === 'tiles' ? t('clinic.task.withTiles', { name }) : name;
}

type Setting = Task & Partial<Pick<Block, 'fitted' | 'dials'>>;

/** Why there is no level, and how the dials differ from the level that is most like them. */
function offLevelText({ t }: Writer, { activity: id, medium, fitted, dials = {} }: Setting): string {
  const why = t(`clinic.task.${fitted === undefined ? 'noLevel' : fitted ? 'fitted' : 'custom'}`);
  const activity = findActivity(id);
  if (!activity) return why;
  const played = { items: 0, ...dials };
  const differences = activity.levels.map((_, at) => ({
    level: at + 1,
    changed: changedDials(dialsOf(activity, { level: at + 1 }), played).filter((dial) => dial in activity.dials),
  }));
  const [nearest] = differences.sort((a, b) => a.changed.length - b.changed.length);
  if (!nearest?.changed.length) return medium === 'tiles' ? '' : why;
  const named = nearest.changed.map((dial) => {
    const [name, value = ''] = [dialName(t, id, dial), dials[dial]];
    return (value === true ? name : `${name}: ${dialValueName(t, id, dial, value)}`).toLowerCase();
  });
  return t('clinic.task.differing', { why, level: nearest.level, dials: named.join('; ') });
}

/** "level 4 (18 scattered tiles)", or why there is no level. The game has none. */
export function levelText(writer: Writer, setting: Setting): string {
  const { t } = writer;
  const { activity, medium, level } = setting;
  if (activity === GAME) return '';
  if (level === null) return offLevelText(writer, setting);
  const described = medium === 'screen' && findActivity(activity)?.levels[level - 1];
  return described
    ? t('clinic.task.levelNamed', {
        level,
        name: levelName(t, activity, level).replace(/^\p{Lu}/u, (first) => first.toLowerCase()),
      })
    : t('clinic.task.level', { level });
}

/** A bare number. Near the criterion it has more digits, so that rounding cannot make a miss look like a match. */
export function figureText(writer: Writer, measure: Measure, value: number, criterion?: number): string {
  const digits = DIGITS[measure] ?? 0;
  const misleads = criterion !== undefined && Math.abs(value - criterion) <= 0.5 * 10 ** -digits;
  return writer.number(value, misleads ? digits + 2 : digits);
}

/** A value with its unit. */
export function valueText(writer: Writer, measure: Measure, value: number, criterion?: number): string {
  if (measure === 'assistance') return writer.t(`clinic.assistance.${ASSISTANCE[value] ?? 'total'}`);
  const figure = figureText(writer, measure, value, criterion);
  const unit = WITH_UNITS.find((name) => name === measure);
  return unit ? writer.t(`clinic.values.${unit}`, { value: figure }) : figure;
}

/** The one figure that says most: accuracy with both its counts, or else the first measured value. */
export function resultText(writer: Writer, { accuracy, independent, scored, measured, values }: Totals): string {
  const { t } = writer;
  if (accuracy !== undefined) {
    return t('clinic.note.independent', { independent, scored, percents: valueText(writer, 'accuracy', accuracy) });
  }
  return measuredTexts(writer, values)[0] ?? t('clinic.note.trials', { count: measured });
}

export function measuredTexts(writer: Writer, values: Totals['values']): string[] {
  return VALUE_NAMES.flatMap((name) => {
    const figure = values[name];
    return figure ? writer.t(`clinic.note.values.${name}`, { value: valueText(writer, name, figure.value) }) : [];
  });
}
