import type { ReactNode } from 'react';
import { classes } from '../../ui/classes';
import { Target, type TargetProps } from '../../ui/input/Target';
import { useBoard } from './boardContext';
import styles from './Choice.module.css';
import { PointingHand } from './PointingHand';

export interface ChoiceProps extends Omit<TargetProps, 'onActivate' | 'id'> {
  /** One of the turn's `choices`. The button is disabled while it is not offered. */
  id: string;
}

/** Anything choosable on a board. It shows the runner's cues by itself. */
export function Choice({ id, look = 'bare', className, children, ...rest }: ChoiceProps): ReactNode {
  const { offered, dimmed, pointedAt, missed, act } = useBoard();
  const pointed = pointedAt === id;
  return (
    <Target
      {...rest}
      look={look}
      data-choice={id}
      data-cue={pointed ? 'answer' : dimmed.has(id) ? 'dimmed' : undefined}
      disabled={!offered.has(id)}
      className={classes(styles.choice, missed === id && styles.missed, className)}
      onActivate={(method) => act({ kind: 'choose', id }, method)}
    >
      {children}
      {pointed && <PointingHand />}
    </Target>
  );
}
