import type { ReactNode } from 'react';

export default function PracticeScreen(): ReactNode {
  return <main />;
}
