import type { ReactNode } from 'react';

export default function SetupScreen(): ReactNode {
  return <main />;
}
