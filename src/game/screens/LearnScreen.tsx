import type { ReactNode } from 'react';

export default function LearnScreen(): ReactNode {
  return <main />;
}
