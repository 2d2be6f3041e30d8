import type { ReactNode } from 'react';

export default function PlayersScreen(): ReactNode {
  return null;
}
