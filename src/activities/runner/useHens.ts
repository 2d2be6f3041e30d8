import { useSettings } from '../../settings/context';

/** Whether a scene has its hens and trimmings. */
export function useHens(): boolean {
  const { look, theme } = useSettings();
  return look === 'playful' && theme === 'warm';
}
