import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { useWords } from '../../words/useWords';
import { ThingPicture } from '../yard/things/ThingArt';
import type { Step } from './progress';
import styles from './progress.module.css';
import { evidenceTexts, milestoneName } from './wording';

interface StepTextProps {
  step: Step;
  /** A line between its name and its evidence. */
  children?: ReactNode;
}

/** A milestone with its evidence, beside the thing that it adds to the yard. */
export function StepText({ step, children }: StepTextProps): ReactNode {
  const { t } = useWords();
  const { look } = useSettings();
  const { id } = step.milestone;
  return (
    <div className={styles.step} data-milestone={id}>
      {look === 'playful' && (
        <span className={styles.thing} data-earned={step.status === 'learned'}>
          <ThingPicture milestone={id} />
        </span>
      )}
      <div>
        <b>{milestoneName(t, id)}</b>
        {children}
        {evidenceTexts(t, step).map((text) => (
          <p key={text} className={styles.quiet}>
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}
