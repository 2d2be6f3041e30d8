import { CASELOAD, clientAddress, workspaceAddress } from '../workspace/addresses';

export function plansAddress(clientId?: string): string {
  return clientId ? clientAddress(clientId, 'plans') : workspaceAddress('plans');
}

export function planAddress(planId: string, clientId?: string): string {
  return `${clientId ? clientAddress(clientId) : CASELOAD}/plan/${encodeURIComponent(planId)}`;
}
