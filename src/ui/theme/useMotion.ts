import { useSyncExternalStore } from 'react';
import { useSettings } from '../../settings/context';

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
