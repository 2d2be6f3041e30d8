import type { ReactNode } from 'react';
import type { OwnGoal } from '../../session/session';
import type { Client } from '../../storage/records/client';
import type { PlanStep } from '../../storage/records/plan';
import { useWords } from '../../words/useWords';
import { StepPicture } from '../workspace/StepPicture';
import { stepName } from '../wording/stepWords';
import styles from './plans.module.css';
import { stepText } from '../wording/planWords';

interface StepLineProps {
  step: PlanStep;
  client?: Client;
  goals?: readonly OwnGoal[];
}

export function StepLine({ step, client, goals }: StepLineProps): ReactNode {
  const { t } = useWords();
  return (
    <span className={styles.line}>
      <StepPicture activity={step.activity} />
      <span>
        <b>{stepName(t, step, goals)}</b>
        <small>{stepText(t, step, client)}</small>
      </span>
    </span>
  );
}

interface PlanCardProps {
  name: string;
  steps: readonly PlanStep[];
  client?: Client;
  goals?: readonly OwnGoal[];
  /** Buttons. */
  children: ReactNode;
}

export function PlanCard({ name, steps, client, goals, children }: PlanCardProps): ReactNode {
  return (
    <article className={styles.card} aria-label={name}>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <ol className={styles.lines}>
        {steps.map((step, at) => (
          <li key={at}>
            <StepLine step={step} client={client} goals={goals} />
          </li>
        ))}
      </ol>
      <div className={styles.buttons}>{children}</div>
    </article>
  );
}
