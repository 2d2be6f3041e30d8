import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { ActivityCharts } from './charts/ActivityCharts';
import { CaseloadScreen } from './clients/CaseloadScreen';
import { ClientFrame } from './clients/ClientFrame';
import { ClientSettings } from './clients/ClientSettings';
import { Overview } from './clients/Overview';
import { SessionList } from './clients/SessionList';
import { DataScreen } from './data/DataScreen';
import { PinGate } from './data/pin/PinGate';
import { GoalScreen } from './goals/GoalScreen';
import { HomePracticeCard } from './home-practice/HomePracticeCard';
import { CaseloadReportScreen, ClientReportScreen } from './reports/ReportScreen';
import { ClientSkillsScreen, SkillsScreen } from './skills/SkillsScreen';
import { SummaryScreen } from './summary/SummaryScreen';
import { CASELOAD } from './workspace/addresses';
import { Missing } from './workspace/Missing';

/** By what follows `#/therapist`. */
const SCREENS: Record<string, ReactNode> = {
  '': <CaseloadScreen />,
  '/reports': <CaseloadReportScreen />,
  '/skills': <SkillsScreen />,
  '/data': <DataScreen />,
  '/summary/:sessionId': <SummaryScreen />,
  '/client/:clientId': (
    <ClientFrame tab="overview">{(client, sessions) => <Overview client={client} sessions={sessions} />}</ClientFrame>
  ),
  '/client/:clientId/sessions': (
    <ClientFrame tab="sessions">{(_, sessions) => <SessionList sessions={sessions} />}</ClientFrame>
  ),
  '/client/:clientId/activities': (
    <ClientFrame tab="activities">
      {(client, sessions) => <ActivityCharts client={client} sessions={sessions} />}
    </ClientFrame>
  ),
  '/client/:clientId/home': <ClientFrame tab="home">{(client) => <HomePracticeCard client={client} />}</ClientFrame>,
  '/client/:clientId/settings': (
    <ClientFrame tab="settings">{(client) => <ClientSettings client={client} />}</ClientFrame>
  ),
  '/client/:clientId/goal/:goalId': <GoalScreen />,
  '/client/:clientId/report': <ClientReportScreen />,
  '/client/:clientId/skills': <ClientSkillsScreen />,
};

export default function Workspace(): ReactNode {
  return (
    <PinGate>
      <Switch>
        {/* Routes share a key, so that going from tab to tab keeps the client's frame and the focus. */}
        {Object.entries(SCREENS).map(([path, screen]) => (
          <Route key="screen" path={CASELOAD + path}>
            {screen}
          </Route>
        ))}
        <Route component={Missing} />
      </Switch>
    </PinGate>
  );
}
