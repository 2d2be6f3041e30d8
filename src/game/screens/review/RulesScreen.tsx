import type { ReactNode } from 'react';

export default function RulesScreen(): ReactNode {
  return <main />;
}
