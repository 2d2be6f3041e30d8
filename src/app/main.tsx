import '../ui/theme/base.css';
import { createRoot } from 'react-dom/client';
import { WordsProvider } from '../words/WordsProvider';
import { SettingsProvider } from './SettingsProvider';
import { Shell } from './Shell';

createRoot(document.getElementById('root') ?? document.body).render(
  <SettingsProvider>
    <WordsProvider>
      <Shell />
    </WordsProvider>
  </SettingsProvider>,
);
