import { Suspense, useLayoutEffect, type ReactNode } from 'react';
import { Router } from 'wouter';
import { useSettings } from '../settings/context';
import { useHashPath } from '../ui/address';
import { InputLayer } from '../ui/input/InputLayer';
import { Notice } from '../ui/Notice';
import { useSoundSettings } from '../ui/sound/useSoundSettings';
import { useMotion } from '../ui/theme/useMotion';
import { useWords } from '../words/useWords';
import { ErrorBoundary } from './ErrorBoundary';
import { Loading } from './Loading';
import { useUpdatesAtHome } from './offline/useUpdatesAtHome';
import { Routes } from './Routes';
import { StorageWarning } from './StorageWarning';

/** Style sheets read the settings from these attributes of `<html>`. */
function useSettingsAttributes(): void {
  const { size, theme, look, side, input } = useSettings();
  const motion = useMotion() ? 'full' : 'none';
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { size, theme, look, side, input, motion });
  }, [size, theme, look, side, input, motion]);
}

export function Shell(): ReactNode {
  const { t } = useWords();
  const [path] = useHashPath();
  useSettingsAttributes();
  useSoundSettings();
  useUpdatesAtHome(path === '/');
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [path]);

  return (
    <Router hook={useHashPath}>
      <ErrorBoundary resetOn={path} fallback={<Notice message={t('app.broken')} />}>
        <Suspense fallback={<Loading />}>
          <Routes />
        </Suspense>
      </ErrorBoundary>
      <StorageWarning />
      <InputLayer />
    </Router>
  );
}
