import { useMemo } from 'react';
import { useSettings } from '../../settings/context';
import type { BoardLimits } from '../contract';
import { errandLayout, type ErrandLayout } from './layout';

/** The plain look has no hen, so its task has the whole felt. That is never less than the rules have fitted it to. */
export function useErrandLayout(limits: BoardLimits): ErrandLayout {
  const playful = useSettings().look === 'playful';
  return useMemo(() => errandLayout(limits, playful), [limits, playful]);
}
