export const CASELOAD = '/therapist';

export const CLIENT_TABS = ['overview', 'sessions', 'activities', 'path', 'plans', 'home', 'settings'] as const;
export type ClientTab = (typeof CLIENT_TABS)[number];

export function workspaceAddress(screen: 'reports' | 'skills' | 'data' | 'privacy' | 'plans' | 'group'): string {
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
