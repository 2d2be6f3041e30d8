import { useMemo, useSyncExternalStore } from 'react';

// Links keep their query inside the fragment (`#/play?seed=1`), where a static host never sees it.
// The router's own hash hook would move it out.

// Messaging apps wrap long links over lines.
const readAddress = (): string => `/${location.hash.replace(/^#?\/?|%0[AD]/gi, '')}`;
const queryOf = (address: string): string => address.split('?').slice(1).join('?');

export function onAddressChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

export function goTo(address: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', `#${address}`);
  window.dispatchEvent(new HashChangeEvent('hashchange'));
}

export function readQuery(): URLSearchParams {
  return new URLSearchParams(queryOf(readAddress()));
}

/** The path and its query. */
export function useAddress(): string {
  return useSyncExternalStore(onAddressChange, readAddress);
}

export function useQuery(): URLSearchParams {
  const query = queryOf(useAddress());
  return useMemo(() => new URLSearchParams(query), [query]);
}

/** The location hook for wouter's `Router`. */
export function useHashPath(): [string, typeof goTo] {
  return [useAddress().split('?')[0] ?? '/', goTo];
}
useHashPath.hrefs = (path: string): string => `#${path}`;
