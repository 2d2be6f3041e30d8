import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { Target } from '../../ui/input/Target';
import type { Place } from '../boards/arrange';
import { useBoard } from './boardContext';
import { targetBoxAt } from './OpenPlace';

interface TouchTargetProps {
  id: string;
  name: string;
  place: Place | undefined;
  minSide: number;
}

/** Lets a finger make a choice at the place that it is about. Every other method has the choice's own button. */
export function TouchTarget({ id, name, place, minSide }: TouchTargetProps): ReactNode {
  const offered = useBoard((board) => board.offered.has(id));
  const act = useBoard((board) => board.act);
  const { input } = useSettings();
  if (input !== 'touch' || !place || !offered) return null;
  return (
    <Target
      look="bare"
      label={name}
      style={{ ...targetBoxAt(place, minSide), zIndex: 2 }}
      data-touch-for={id}
      data-scan-last=""
      tabIndex={-1}
      aria-hidden
      dropZone
      onActivate={(method) => act({ kind: 'choose', id }, method)}
    />
  );
}
