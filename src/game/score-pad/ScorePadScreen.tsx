import type { ReactNode } from 'react';

export default function ScorePadScreen(): ReactNode {
  return <main />;
}
