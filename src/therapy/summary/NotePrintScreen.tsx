import type { ReactNode } from 'react';

export function NotePrintScreen(): ReactNode {
  return null;
}
