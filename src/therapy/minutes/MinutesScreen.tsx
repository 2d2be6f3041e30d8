import type { ReactNode } from 'react';

export function MinutesScreen(): ReactNode {
  return null;
}
