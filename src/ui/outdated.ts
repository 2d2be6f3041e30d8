import { createContext, useContext, useEffect } from 'react';

export const OutdatedContext = createContext<(outdated: boolean) => void>(() => {});

/** While the caller shows, a new version of the app is fetched and takes over, as it does at Home. */
export function useUpdateHere(): void {
  const setOutdated = useContext(OutdatedContext);
  useEffect(() => {
    setOutdated(true);
    return () => setOutdated(false);
  }, [setOutdated]);
}
