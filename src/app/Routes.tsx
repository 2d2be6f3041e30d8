import { lazy, useEffect, type ComponentType, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { Notice } from '../ui/Notice';
import { useWords } from '../words/useWords';
import { WithAllWords } from '../words/WordsProvider';
import HomeScreen from './home/HomeScreen';
import { Loading } from '../ui/Loading';

/** A screen that needs the therapist's or the ladders' words. Its code and the words load side by side. */
function withAllWords(load: () => Promise<{ default: ComponentType }>): ComponentType {
  const Screen = lazy(load);
  return function ScreenWithWords() {
    // A failure to load shows when the screen is drawn.
    useEffect(() => void load().catch(() => undefined), []);
    return (
      <WithAllWords fallback={<Loading />}>
        <Screen />
      </WithAllWords>
    );
  };
}

const SCREENS = {
  '/play': lazy(() => import('../game/screens/PlayScreen')),
  '/new-game': lazy(() => import('../game/screens/SetupScreen')),
  '/learn': lazy(() => import('../game/screens/LearnScreen')),
  '/rules': lazy(() => import('../game/screens/review/RulesScreen')),
  '/score-pad': lazy(() => import('../game/score-pad/ScorePadScreen')),
  '/activity/:id': lazy(() => import('../session/screens/free-play/FreePlayScreen')),
  '/together': lazy(() => import('../activities/i-spy/TogetherScreen')),
  '/settings': lazy(() => import('./settings/SettingsScreen')),
  '/yard': withAllWords(() => import('../children/yard/YardScreen')),
  '/path': withAllWords(() => import('../children/playtime/PlaytimeScreen')),
  '/players': withAllWords(() => import('../children/players/PlayersScreen')),
  '/players/:id': withAllWords(() => import('../children/grown-ups/PlayerScreen')),
  '/therapist/*?': withAllWords(() => import('../therapy/Workspace')),
  '/session': withAllWords(() => import('../therapy/session/SessionScreen')),
  '/practice/*?': withAllWords(() => import('../therapy/home-practice/PracticeScreen')),
  '/print/:what?': withAllWords(() => import('../print/PrintScreen')),
};

export function Routes(): ReactNode {
  const { t } = useWords();
  return (
    <Switch>
      <Route path="/" component={HomeScreen} />
      {Object.entries(SCREENS).map(([path, Screen]) => (
        <Route key={path} path={path}>
          <Screen />
        </Route>
      ))}
      <Route>
        <Notice message={t('app.notFound')} />
      </Route>
    </Switch>
  );
}
