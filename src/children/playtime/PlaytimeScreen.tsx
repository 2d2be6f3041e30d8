import type { ReactNode } from 'react';

export default function PlaytimeScreen(): ReactNode {
  return null;
}
