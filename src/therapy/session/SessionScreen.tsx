import type { ReactNode } from 'react';

export default function SessionScreen(): ReactNode {
  return <main />;
}
