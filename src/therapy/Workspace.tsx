import type { ReactNode } from 'react';

export default function Workspace(): ReactNode {
  return <main />;
}
