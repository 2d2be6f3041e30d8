import '../ui/theme/base.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { ReadError } from '../storage/trouble';
import { WordsProvider } from '../words/WordsProvider';
import { allowPageTranslators } from './pageTranslators';
import { SettingsProvider } from './SettingsProvider';
import { Shell } from './Shell';

/** Storage that cannot be read is the device's trouble, and no fault of the app. */
const onCaughtError = (error: unknown): void => (error instanceof ReadError ? console.warn : console.error)(error);

const atHome = /^#?\/?(\?|$)/.test(location.hash);

allowPageTranslators();
const root = createRoot(document.getElementById('root') ?? document.body, { onCaughtError });
// The first render reads the link's settings. Left to React, it comes later, when the address may have changed.
flushSync(() =>
  root.render(
    <SettingsProvider>
      <WordsProvider first={atHome ? 'home' : 'start'}>
        <Shell />
      </WordsProvider>
    </SettingsProvider>,
  ),
);
