import type { ReactNode } from 'react';

export default function PlayerScreen(): ReactNode {
  return null;
}
