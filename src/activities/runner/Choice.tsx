import { type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { classes } from '../../ui/classes';
import { lookOfTarget, Target, type TargetProps } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { useBoard } from './boardContext';
import styles from './Choice.module.css';
import { PointingHand } from './PointingHand';

export interface ChoiceProps extends Omit<TargetProps, 'onActivate' | 'onLift' | 'id'> {
  /** One of the turn's `choices`. The button is disabled while it is not offered. */
  id: string;
  /** Beginning to drag it only takes it in hand. Otherwise that counts as a tap. */
  judgedOnDrop?: boolean;
}

/** Anything choosable on a board. It shows the runner's cues by itself. */
export function Choice({ id, look = 'bare', judgedOnDrop, className, children, ...rest }: ChoiceProps): ReactNode {
  const { input } = useSettings();
  const { text } = useWords();
  const act = useBoard((board) => board.act);
  const cue = useBoard(({ pointedAt, dimmed }) =>
    pointedAt === id ? 'answer' : dimmed.has(id) ? 'dimmed' : undefined,
  );
  const offered = useBoard((board) => board.offered.has(id));
  const missed = useBoard((board) => board.missed === id);
  const speaking = useBoard((board) => board.speaking === id);
  const word = useBoard((board) => board.spoken?.find((choice) => choice.id === id)?.say);
  // A scan leads only to what can be chosen, so it needs no reminder.
  const reminds = useBoard((board) => board.tooSoon?.includes(id) ?? false) && (input === 'touch' || input === 'dwell');
  const pictured = useBoard((board) => board.pictured);
  if (pictured)
    return (
      <span className={classes(lookOfTarget(look), className)} style={rest.style}>
        {children}
      </span>
    );
  return (
    <Target
      {...rest}
      {...(reminds && { 'data-scan-last': '' })}
      look={look}
      disabled={!offered && !reminds}
      data-choice={id}
      data-cue={cue}
      data-says={word && text(word)}
      data-speaking={speaking || undefined}
      className={classes(styles.choice, look !== 'bare' && styles.worded, missed && styles.missed, className)}
      onActivate={(method) => act({ kind: 'choose', id }, method)}
      onLift={judgedOnDrop ? () => act({ kind: 'choose', id, lifted: true }, 'touch') : undefined}
    >
      {children}
      {cue === 'answer' && <PointingHand />}
    </Target>
  );
}
