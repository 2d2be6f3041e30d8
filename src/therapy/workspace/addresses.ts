export const CASELOAD = '/therapist';

export const CLIENT_TABS = ['overview', 'sessions', 'activities', 'path', 'plans', 'home', 'settings'] as const;
export type ClientTab = (typeof CLIENT_TABS)[number];

type Screen =
  | 'reports'
  | 'skills'
  | 'data'
  | 'privacy'
  | 'plans'
  | 'group'
  | 'import'
  | 'minutes'
  | 'paper'
  | 'sync'
  | 'recover'
  | 'join';

export function workspaceAddress(screen: Screen): string {
  return `${CASELOAD}/${screen}`;
}

export function clientAddress(clientId: string, part: ClientTab | 'report' | 'start' | 'skills' = 'overview'): string {
  return `${CASELOAD}/client/${encodeURIComponent(clientId)}${part === 'overview' ? '' : `/${part}`}`;
}

export function skillsAddress(clientId?: string): string {
  return clientId ? clientAddress(clientId, 'skills') : workspaceAddress('skills');
}

export function skillAddress(skill: string, clientId?: string): string {
  return `${skillsAddress(clientId)}/${skill}`;
}

export function goalAddress(clientId: string, goalId = 'new'): string {
  return `${clientAddress(clientId)}/goal/${encodeURIComponent(goalId)}`;
}

export function summaryAddress(sessionId: string): string {
  return `${CASELOAD}/summary/${encodeURIComponent(sessionId)}`;
}

export function plansAddress(clientId?: string): string {
  return clientId ? clientAddress(clientId, 'plans') : workspaceAddress('plans');
}

export function planAddress(planId: string, clientId?: string): string {
  return `${clientId ? clientAddress(clientId) : CASELOAD}/plan/${encodeURIComponent(planId)}`;
}

export function groupAddress(groupId: string): string {
  return `${workspaceAddress('group')}/${encodeURIComponent(groupId)}`;
}

/** Where a day's minutes and scores are typed in: one client's, or else those of everyone who is seen that day. */
export function paperAddress({ clientId, ...query }: { clientId?: string; day?: string; goal?: string } = {}): string {
  const address = clientId ? `${clientAddress(clientId)}/paper` : workspaceAddress('paper');
  const given = Object.entries(query).filter(([, value]) => value);
  return given.length > 0 ? `${address}?${new URLSearchParams(given)}` : address;
}

export function notePrintAddress(sessionId: string): string {
  return `${summaryAddress(sessionId)}/note`;
}
