import type { ReactNode } from 'react';

export function InputLayer(): ReactNode {
  return null;
}
