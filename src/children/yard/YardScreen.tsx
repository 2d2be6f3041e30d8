import type { ReactNode } from 'react';

export default function YardScreen(): ReactNode {
  return null;
}
