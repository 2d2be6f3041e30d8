import type { TFunction } from 'i18next';
import type { Activity } from '../../activities/contract';
import { levelName } from '../../activities/naming';

export function levelOptions(t: TFunction, { id, levels }: Activity): { value: number; label: string }[] {
  return levels.map((_, index) => ({ value: index + 1, label: `${index + 1}. ${levelName(t, id, index + 1)}` }));
}
