import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { ActivityCharts } from './charts/ActivityCharts';
import { CaseloadScreen } from './caseload/CaseloadScreen';
import { ClientFrame } from './clients/ClientFrame';
import { ClientSettings } from './clients/ClientSettings';
import { Overview } from './clients/Overview';
import { PathTab } from './clients/PathTab';
import { SessionList } from './clients/SessionList';
import { WithClient } from './workspace/WithClient';
import { DataScreen } from './data/DataScreen';
import { AutoBackup } from './data/backup/AutoBackup';
import { PrivacyScreen } from './data/PrivacyScreen';
import { LockGate } from './lock/LockGate';
import { GoalScreen } from './goals/GoalScreen';
import { HomePracticeCard } from './home-practice/HomePracticeCard';
import { ImportScreen } from './import/ImportScreen';
import { MinutesScreen } from './minutes/MinutesScreen';
import { PaperScreen } from './paper/PaperScreen';
import { PlanList, SharedPlansScreen } from './plans/PlanList';
import { PlanScreen } from './plans/PlanScreen';
import { CaseloadReportScreen, ClientReportScreen } from './reports/ReportScreen';
import { GroupScreen } from './session/group/GroupScreen';
import { CollectLastItems } from './session/remote/LastItems';
import { StartScreen } from './session/StartScreen';
import { SkillScreen } from './skills/SkillScreen';
import { SkillsScreen } from './skills/SkillsScreen';
import { NotePrintScreen } from './summary/NotePrintScreen';
import { SummaryScreen } from './summary/SummaryScreen';
import { ArrivalScreen } from './sync/ArrivalScreen';
import { SyncScreen } from './sync/SyncScreen';
import { CASELOAD, workspaceAddress } from './workspace/addresses';
import { Missing } from './workspace/Missing';

/** By what follows `#/therapist`. */
const SCREENS: Record<string, ReactNode> = {
  '': <CaseloadScreen />,
  '/reports': <CaseloadReportScreen />,
  '/skills': <SkillsScreen />,
  '/skills/:skill': <SkillScreen />,
  '/data': <DataScreen />,
  '/privacy': <PrivacyScreen />,
  '/sync': <SyncScreen />,
  '/plans': <SharedPlansScreen />,
  '/plan/:planId': <PlanScreen />,
  '/group': <GroupScreen />,
  '/group/:groupId': <GroupScreen />,
  '/import': <ImportScreen />,
  '/minutes': <MinutesScreen />,
  '/paper': <PaperScreen />,
  '/summary/:sessionId': <SummaryScreen />,
  '/summary/:sessionId/note': <NotePrintScreen />,
  '/client/:clientId/paper': <WithClient>{(client) => <PaperScreen client={client} />}</WithClient>,
  '/client/:clientId': (
    <ClientFrame tab="overview">{(client, sessions) => <Overview client={client} sessions={sessions} />}</ClientFrame>
  ),
  '/client/:clientId/sessions': (
    <ClientFrame tab="sessions">
      {(client, sessions) => <SessionList client={client} sessions={sessions} />}
    </ClientFrame>
  ),
  '/client/:clientId/activities': (
    <ClientFrame tab="activities">
      {(client, sessions) => <ActivityCharts client={client} sessions={sessions} />}
    </ClientFrame>
  ),
  '/client/:clientId/path': <ClientFrame tab="path">{(client) => <PathTab client={client} />}</ClientFrame>,
  '/client/:clientId/plans': (
    <ClientFrame tab="plans">{(client, sessions) => <PlanList client={client} sessions={sessions} />}</ClientFrame>
  ),
  '/client/:clientId/plan/:planId': <WithClient>{(client) => <PlanScreen client={client} />}</WithClient>,
  '/client/:clientId/start': <WithClient>{(client) => <StartScreen client={client} />}</WithClient>,
  '/client/:clientId/home': <ClientFrame tab="home">{(client) => <HomePracticeCard client={client} />}</ClientFrame>,
  '/client/:clientId/settings': (
    <ClientFrame tab="settings">{(client) => <ClientSettings client={client} />}</ClientFrame>
  ),
  '/client/:clientId/goal/:goalId': <GoalScreen />,
  '/client/:clientId/report': <ClientReportScreen />,
  '/client/:clientId/skills': <WithClient>{(client) => <SkillsScreen client={client} />}</WithClient>,
  '/client/:clientId/skills/:skill': <WithClient>{(client) => <SkillScreen client={client} />}</WithClient>,
};

function Gated(): ReactNode {
  return (
    <LockGate>
      <AutoBackup />
      <CollectLastItems />
      <Switch>
        {/* Routes share a key, so that going from tab to tab keeps the client's frame and the focus. */}
        {Object.entries(SCREENS).map(([path, screen]) => (
          <Route key="screen" path={CASELOAD + path}>
            {screen}
          </Route>
        ))}
        <Route component={Missing} />
      </Switch>
    </LockGate>
  );
}

export default function Workspace(): ReactNode {
  return (
    <Switch>
      {(['recover', 'join'] as const).map((way) => (
        <Route key={way} path={workspaceAddress(way)}>
          <ArrivalScreen way={way} />
        </Route>
      ))}
      <Route component={Gated} />
    </Switch>
  );
}
