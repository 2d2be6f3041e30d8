import { lazy, useEffect, type ComponentType, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { useMailAtStart } from '../therapy/home-practice/family/useMailAtStart';
import { Notice } from '../ui/Notice';
import type { Part } from '../words/languages';
import { useWords } from '../words/useWords';
import { WithWords } from '../words/WordsProvider';
import HomeScreen from './home/HomeScreen';
import { Loading } from '../ui/Loading';

/** A screen's code and the words that it needs load side by side. */
function withWords(part: Part, load: () => Promise<{ default: ComponentType }>): ComponentType {
  const Screen = lazy(load);
  return function ScreenWithWords() {
    // A failure to load shows when the screen is drawn.
    useEffect(() => void load().catch(() => undefined), []);
    return (
      <WithWords part={part} fallback={<Loading />}>
        <Screen />
      </WithWords>
    );
  };
}

/** Wherever a caseload can be opened, results from home are collected from then on. */
function withMail<Loaded>(screen: Promise<Loaded>): Promise<Loaded> {
  const mail = import('../therapy/home-practice/mail/collecting').then(({ collectResults }) => collectResults());
  return Promise.all([screen, mail]).then(([loaded]) => loaded);
}

const SCREENS = {
  '/play': withWords('start', () => import('../game/screens/PlayScreen')),
  '/new-game': withWords('start', () => import('../game/screens/SetupScreen')),
  '/host': withWords('whole', () => import('../remote/lobby/HostScreen')),
  '/join': withWords('whole', () => import('../remote/lobby/JoinScreen')),
  '/table/:id': withWords('whole', () => import('../remote/TableScreen')),
  '/learn': withWords('start', () => import('../game/screens/LearnScreen')),
  '/rules': withWords('start', () => import('../game/screens/review/RulesScreen')),
  '/score-pad': withWords('start', () => import('../game/score-pad/ScorePadScreen')),
  '/activity/:id': withWords('start', () => import('../session/screens/free-play/FreePlayScreen')),
  '/together': withWords('start', () => import('../activities/i-spy/TogetherScreen')),
  '/together/hen-race': withWords('whole', () => import('../activities/hen-race/TogetherScreen')),
  '/settings': withWords('start', () => import('./settings/SettingsScreen')),
  '/yard': withWords('whole', () => import('../children/yard/YardScreen')),
  '/path': withWords('whole', () => import('../children/playtime/PlaytimeScreen')),
  '/players': withWords('whole', () => import('../children/players/PlayersScreen')),
  '/players/:id/edit': withWords('whole', () => import('../children/players/EditPlayerScreen')),
  '/players/:id': withWords('whole', () => import('../children/grown-ups/PlayerScreen')),
  '/therapist/*?': withWords('whole', () => withMail(import('../therapy/Workspace'))),
  '/session': withWords('whole', () => withMail(import('../therapy/session/SessionScreen'))),
  '/screen/:secret?': withWords('whole', () => import('../therapy/session/remote/client/ClientScreen')),
  '/practice/*?': withWords('whole', () => import('../therapy/home-practice/PracticeScreen')),
  '/print/:what?': withWords('whole', () => import('../print/PrintScreen')),
};

export function Routes(): ReactNode {
  const { t } = useWords();
  useMailAtStart();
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
