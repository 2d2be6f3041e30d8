import { useMemo } from 'react';
import { useSettings } from '../../../settings/context';
import type { Area, Place } from '../../boards/arrange';
import { groundOf, type Ground } from './ground';
import type { GroundState } from './levels';

/** The ground is made once for a board, and again only if the screen or the tiles' face changes. */
export function useGround({ dials, number, seed }: GroundState, places: readonly Place[], area: Area): Ground {
  const { face } = useSettings();
  const { width, height, minSide } = area;
  const numerals = face === 'numerals' || face === 'both';
  return useMemo(
    () => groundOf({ dials, number, seed }, places, { width, height, minSide }, numerals),
    [dials, number, seed, places, width, height, minSide, numerals],
  );
}
