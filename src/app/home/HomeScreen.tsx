import type { ReactNode } from 'react';

export default function HomeScreen(): ReactNode {
  return <main />;
}
