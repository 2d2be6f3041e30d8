import { useSyncExternalStore } from 'react';
import { useSettings } from '../../settings/context';

/** The curve of `--ease`, for what a script moves. */
export const EASE = [0.2, 0.7, 0.3, 1] as const;

let calmQuery: MediaQueryList | undefined;
const calmSystem = (): MediaQueryList | undefined =>
  (calmQuery ??= window.matchMedia?.('(prefers-reduced-motion: reduce)'));

function watchSystem(onChange: () => void): () => void {
  const query = calmSystem();
  query?.addEventListener('change', onChange);
  return () => query?.removeEventListener('change', onChange);
}

/** Whether things may move. */
export function useMotion(): boolean {
  const { motion } = useSettings();
  const systemIsCalm = useSyncExternalStore(watchSystem, () => calmSystem()?.matches ?? false);
  return motion === 'system' ? !systemIsCalm : motion === 'full';
}
