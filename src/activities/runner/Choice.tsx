import { memo, type ReactNode } from 'react';
import { classes } from '../../ui/classes';
import { Target, type TargetProps } from '../../ui/input/Target';
import { useBoard, type BoardControl } from './boardContext';
import styles from './Choice.module.css';
import { PointingHand } from './PointingHand';

export interface ChoiceProps extends Omit<TargetProps, 'onActivate' | 'id'> {
  /** One of the turn's `choices`. The button is disabled while it is not offered. */
  id: string;
}

interface CuedProps extends ChoiceProps, Pick<BoardControl, 'act'> {
  cue: 'answer' | 'dimmed' | undefined;
  missed: boolean;
}

// Every move changes the board's context, but only a few of its choices.
const Cued = memo(function Cued(props: CuedProps): ReactNode {
  const { id, look = 'bare', cue, missed, act, className, children, ...rest } = props;
  return (
    <Target
      {...rest}
      look={look}
      data-choice={id}
      data-cue={cue}
      className={classes(styles.choice, missed && styles.missed, className)}
      onActivate={(method) => act({ kind: 'choose', id }, method)}
    >
      {children}
      {cue === 'answer' && <PointingHand />}
    </Target>
  );
});

/** Anything choosable on a board. It shows the runner's cues by itself. */
export function Choice(props: ChoiceProps): ReactNode {
  const { offered, dimmed, pointedAt, missed, act } = useBoard();
  const { id } = props;
  const cue = pointedAt === id ? 'answer' : dimmed.has(id) ? 'dimmed' : undefined;
  return <Cued {...props} cue={cue} missed={missed === id} disabled={!offered.has(id)} act={act} />;
}
