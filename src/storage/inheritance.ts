import * as v from 'valibot';
import { isSame } from './cells';
import { readLocalOr, removeLocal } from './local';
import { count } from './records/fields';
import { LevelsSchema, type Player } from './records/player';

// What a device kept before it had players. The values stay where they are, since a tab with an earlier version may
// add to them, and since nothing is lost then if the player cannot be saved.

export const OLD_KEYS = ['levels', 'flock', 'best-tower'];

const HENS = 9;
const version = v.literal(1);
const OldLevelsSchema = v.object({ version, activities: LevelsSchema });
const OldFlockSchema = v.object({ version, runs: count });
const OldTowerSchema = v.object({ version, tiles: count });

type Heir = Player & { inherited?: Player['levels'] };

/** The first player with all that the device holds. Doing it again changes nothing. */
export function withInheritance(heir: Heir): Heir {
  const { activities } = readLocalOr('levels', OldLevelsSchema, { version: 1, activities: {} });
  const { runs } = readLocalOr('flock', OldFlockSchema, { version: 1, runs: 0 });
  const { tiles } = readLocalOr('best-tower', OldTowerSchema, { version: 1, tiles: 0 });
  const changed = Object.entries(activities).filter(([id, left]) => !isSame(left, heir.inherited?.[id]));
  const hens = Array.from({ length: Math.min(HENS, runs) }, (_, hen) => [hen, ''] as const);
  return {
    ...heir,
    ...(changed.length > 0 && { inherited: activities }),
    levels: { ...heir.levels, ...Object.fromEntries(changed) },
    hatched: { ...Object.fromEntries(hens), ...heir.hatched },
    bestTower: Math.max(heir.bestTower, tiles),
  };
}

export function forgetInheritance(): void {
  OLD_KEYS.forEach(removeLocal);
}
