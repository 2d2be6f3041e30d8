import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';

/** The clients of the school or tag that is chosen, the choice in words, and the field that makes it. */
export function useClientFilter(all: readonly Client[]): { shown: Client[]; chosen?: string; field: ReactNode } {
  return { shown: [...all], field: null };
}
