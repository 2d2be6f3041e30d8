import type { TFunction } from 'i18next';
import { HENS } from '../../game/match/hens';
import type { OpenSession } from '../session';

/** The pure step has no language, so it is told what the hens are called. */
export function henNames(t: TFunction): OpenSession['henNames'] {
  return Object.fromEntries(HENS.map((hen) => [hen, t(`game.hens.${hen}.name`)]));
}
