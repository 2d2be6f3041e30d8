import type { ReactNode } from 'react';

export default function PlayScreen(): ReactNode {
  return <main />;
}
