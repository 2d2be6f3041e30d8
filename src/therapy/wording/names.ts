import { findActivity } from '../../activities/catalog';
import type { DialValue } from '../../activities/contract';
import { partsOfId, skillOfLadder, type LadderSkill } from '../../activities/ids';
import { activityName, areaOf, dialName, dialValueName, levelName } from '../../activities/naming';
import { GAME, isOwn, PATH } from '../../storage/item';
import type { Condition } from '../../storage/tally';
import type { Task } from '../measures/conditions';
import { likestLevel } from '../measures/likestLevel';
import type { Writer } from './writer';

export const skillName = ({ t }: Writer, skill: LadderSkill): string => t(`runner.skills.${skill}`);

const lowerFirst = (text: string): string => text.replace(/^\p{Lu}/u, (first) => first.toLowerCase());

/** A ladder goes by its skill's name. One that is an activity of its own has both: "Designs (spatial relations)". */
export function menuName(writer: Writer, activity: string): string {
  if (activity === GAME) return writer.t('clinic.task.game');
  const [name, skill] = [activityName(writer.t, activity), skillOfLadder(activity)];
  if (!skill) return name;
  return partsOfId(activity).ladder ? skillName(writer, skill) : `${name} (${skillName(writer, skill).toLowerCase()})`;
}

/** Words for a reader who has never seen the app, where those on its screens would mean nothing. */
const plain = ({ t }: Writer, key: string): string =>
  t(`clinic.plain.${key}` as 'clinic.plain.path.name', { defaultValue: '' });

/** "Stacking with real tiles, left hand". */
export function taskName(writer: Writer, task: Task & Pick<Condition, 'hand' | 'label'>): string {
  const { t } = writer;
  const { activity, medium, hand, label } = task;
  if (isOwn(task)) return label || t('clinic.task.own');
  const name = plain(writer, `${areaOf(activity)}.name`) || menuName(writer, activity);
  const done = medium === 'tiles' ? t('clinic.task.withTiles', { name }) : name;
  return hand ? `${done}, ${t(`clinic.withHand.${hand}`)}` : done;
}

/** "no edge anchor", "12 tiles" or "time to look: 2 seconds". */
function changeText(writer: Writer, id: string, dial: string, value: DialValue): string {
  const { t } = writer;
  const [name, worded] = [dialName(t, id, dial), dialValueName(t, id, dial, value)];
  if (name === t('runner.dials.tiles.label')) return t('clinic.task.tiles', { count: Number(value) });
  const label = plain(writer, `${areaOf(id)}.${dial}`) || lowerFirst(name);
  return plain(writer, `changes.${dial}.${value}`) || `${label}: ${lowerFirst(worded)}`;
}

/** The level that the work was most like, and how it differed. */
function offLevelText(writer: Writer, setting: Condition): string {
  const { t } = writer;
  const { activity: id, medium, fitted, dials = {} } = setting;
  const nearest = likestLevel(setting);
  if (!nearest?.changed.length) {
    if (medium === 'tiles' && findActivity(id)) return '';
    return t(`clinic.task.${Object.keys(dials).length === 0 ? 'noLevel' : fitted ? 'fitted' : 'custom'}`);
  }
  return t(fitted ? 'clinic.task.fittedFrom' : 'clinic.task.adaptedFrom', {
    level: levelText(writer, { ...setting, level: nearest.level }),
    changes: nearest.changed.map((dial) => changeText(writer, id, dial, dials[dial] ?? '')).join('; '),
  });
}

/** "level 4 (18 scattered tiles)", or why there is no level. The game and the path have none. */
export function levelText(writer: Writer, setting: Condition): string {
  const { t } = writer;
  const { activity, medium, level } = setting;
  if (activity === GAME || activity === PATH || isOwn(setting)) return '';
  if (level === null) return offLevelText(writer, setting);
  const levels = findActivity(activity)?.levels.length ?? 0;
  if (level > levels) return t('clinic.task.level', { level });
  // A level's name describes the screen.
  if (medium !== 'screen') return t('clinic.task.levelOf', { level, levels });
  const name = plain(writer, `${areaOf(activity)}.levels.${level}`) || lowerFirst(levelName(t, activity, level));
  return t('clinic.task.levelNamed', { level, name });
}

/** "level 4", or why there is no level. */
export function shortLevelText(writer: Writer, setting: Condition): string {
  const { level } = setting;
  return level === null ? levelText(writer, setting) : writer.t('clinic.task.level', { level });
}
