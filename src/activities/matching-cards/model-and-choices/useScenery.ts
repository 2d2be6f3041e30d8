import { useSettings } from '../../../settings/context';

/** How much may be drawn round the tiles: nothing where they must stand out most, and hens only in the playful look. */
export function useScenery(): 'none' | 'plain' | 'playful' {
  const { theme, brightPips, look } = useSettings();
  return theme === 'contrast' || brightPips !== 'off' ? 'none' : look;
}
