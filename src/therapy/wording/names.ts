import { findActivity } from '../../activities/catalog';
import { partsOfId, skillOfLadder, type LadderSkill } from '../../activities/ids';
import { activityName, dialName, dialValueName, levelName } from '../../activities/naming';
import { GAME, isOwn, PATH } from '../../storage/item';
import type { Condition } from '../../storage/tally';
import type { Task } from '../measures/conditions';
import { likestLevel } from '../measures/likestLevel';
import type { Writer } from './writer';

export const skillName = ({ t }: Writer, skill: LadderSkill): string => t(`runner.skills.${skill}`);

/** A ladder goes by its skill's name. One that is an activity of its own has both: "Designs (spatial relations)". */
function ownName(writer: Writer, activity: string): string {
  if (activity === GAME) return writer.t('clinic.task.game');
  if (activity === PATH) return writer.t('session.say.path');
  const [name, skill] = [activityName(writer.t, activity), skillOfLadder(activity)];
  if (!skill) return name;
  return partsOfId(activity).ladder ? skillName(writer, skill) : `${name} (${skillName(writer, skill).toLowerCase()})`;
}

/** "Stacking with real tiles, left hand". */
export function taskName(writer: Writer, task: Task & Pick<Condition, 'hand' | 'label'>): string {
  const { t } = writer;
  const { activity, medium, hand, label } = task;
  if (isOwn(task)) return label ?? t('clinic.task.own');
  const name = ownName(writer, activity);
  const done = medium === 'tiles' ? t('clinic.task.withTiles', { name }) : name;
  return hand ? `${done}, ${t(`clinic.withHand.${hand}`)}` : done;
}

/** Why there is no level, and how the dials differ from the level that is most like them. */
function offLevelText({ t }: Writer, setting: Condition): string {
  const { activity: id, medium, fitted, dials = {} } = setting;
  const why = t(`clinic.task.${Object.keys(dials).length === 0 ? 'noLevel' : fitted ? 'fitted' : 'custom'}`);
  if (!findActivity(id)) return why;
  const nearest = likestLevel(setting);
  if (!nearest?.changed.length) return medium === 'tiles' ? '' : why;
  const named = nearest.changed.map((dial) => {
    const [name, value = ''] = [dialName(t, id, dial), dials[dial]];
    return (value === true ? name : `${name}: ${dialValueName(t, id, dial, value)}`).toLowerCase();
  });
  return t('clinic.task.differing', { why, level: nearest.level, dials: named.join('; ') });
}

/** "level 4 (18 scattered tiles)", or why there is no level. The game and the path have none. */
export function levelText(writer: Writer, setting: Condition): string {
  const { t } = writer;
  const { activity, medium, level } = setting;
  if (activity === GAME || activity === PATH || isOwn(setting)) return '';
  if (level === null) return offLevelText(writer, setting);
  const described = medium === 'screen' && findActivity(activity)?.levels[level - 1];
  return described
    ? t('clinic.task.levelNamed', {
        level,
        name: levelName(t, activity, level).replace(/^\p{Lu}/u, (first) => first.toLowerCase()),
      })
    : t('clinic.task.level', { level });
}

/** "level 4", or why there is no level. */
export function shortLevelText(writer: Writer, setting: Condition): string {
  const { level } = setting;
  return level === null ? levelText(writer, setting) : writer.t('clinic.task.level', { level });
}
