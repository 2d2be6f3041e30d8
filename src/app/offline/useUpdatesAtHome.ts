import { useEffect } from 'react';
import { arriveHome, installOffline, leaveHome } from './updates';

export function useUpdatesAtHome(atHome: boolean): void {
  useEffect(() => void installOffline(), []);
  useEffect(() => (atHome ? arriveHome() : leaveHome()), [atHome]);
}
