import { Suspense, useInsertionEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { Router } from 'wouter';
import { useSettings } from '../settings/context';
import { ReadError } from '../storage/trouble';
import { useHashPath } from '../ui/address';
import { InputLayer } from '../ui/input/InputLayer';
import { Target } from '../ui/input/Target';
import { Notice } from '../ui/Notice';
import { OutdatedContext } from '../ui/outdated';
import { useSoundSettings } from '../ui/sound/useSoundSettings';
import { useMotion } from '../ui/theme/useMotion';
import { useShownTheme } from '../ui/theme/useShownTheme';
import { useWords } from '../words/useWords';
import { Loading } from '../ui/Loading';
import { useUpdatesAtHome } from './offline/useUpdatesAtHome';
import { Routes } from './Routes';
import { StorageWarning } from './StorageWarning';
import { useDoorsShut } from './useDoorsShut';

/** Style sheets read the settings from these attributes of `<html>`. */
function useSettingsAttributes(): void {
  const { size, look, side, input } = useSettings();
  const theme = useShownTheme();
  const motion = useMotion() ? 'full' : 'none';
  // Screens measure themselves in layout effects, which would run before this component's own.
  useInsertionEffect(() => {
    Object.assign(document.documentElement.dataset, { size, theme, look, side, input, motion });
  }, [size, theme, look, side, input, motion]);
}

function Broken({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  const { t } = useWords();
  if (!(error instanceof ReadError)) return <Notice message={t('app.broken')} />;
  return (
    <Notice message={t('app.readFailed')} hasRemedy>
      <p>{t('app.readFailedHelp')}</p>
      <Target look="accent" onActivate={() => resetErrorBoundary()}>
        {t('app.tryAgain')}
      </Target>
    </Notice>
  );
}

export function Shell(): ReactNode {
  const [path] = useHashPath();
  const [outdated, setOutdated] = useState(false);
  useSettingsAttributes();
  useSoundSettings();
  useUpdatesAtHome(path === '/' || outdated);
  useDoorsShut(useSettings().look === 'playful' && path === '/');
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [path]);

  return (
    <Router hook={useHashPath}>
      <StorageWarning />
      <ErrorBoundary resetKeys={[path]} FallbackComponent={Broken}>
        <Suspense fallback={<Loading />}>
          <OutdatedContext value={setOutdated}>
            <Routes />
          </OutdatedContext>
        </Suspense>
      </ErrorBoundary>
      <InputLayer />
    </Router>
  );
}
