import type { ReactNode } from 'react';
import type { Milestone } from '../../path/milestones';
import { Dialog } from '../../ui/Dialog';
import { announce } from '../../ui/input/announce';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import type { StrandProgress } from './progress';
import styles from './progress.module.css';
import { StepText } from './StepText';
import { Stone } from './Stone';
import { dayName, milestoneName, nameWithin } from './wording';

interface StrandDialogProps {
  progress: StrandProgress;
  onMove(to: Milestone): void;
  onClose(): void;
}

/** Every milestone of a strand with its evidence, and the way to move along it or back. */
export function StrandDialog({ progress: { strand, steps, working }, onMove, onClose }: StrandDialogProps): ReactNode {
  const { t, language } = useWords();
  function move(to: Milestone): void {
    onMove(to);
    announce(t('grownUps.move.done', { name: nameWithin(t, to.id) }));
  }
  const done = (
    <Target look="accent" onActivate={onClose}>
      {t('common.done')}
    </Target>
  );
  return (
    <Dialog wide long title={t(`grownUps.strands.${strand}`)} onClose={onClose} actions={done}>
      <p className={styles.quiet}>{t('grownUps.move.about')}</p>
      <ol className={styles.allSteps}>
        {steps.map((step) => {
          const { milestone, status, learned } = step;
          const current = step === working;
          return (
            <li key={milestone.id}>
              <StepText step={step}>
                <p className={styles.status}>
                  <Stone status={status} />
                  {t(`grownUps.status.${status}`, { day: learned && dayName(learned.day, language) })}
                </p>
              </StepText>
              <Target
                selected={current}
                aria-description={milestoneName(t, milestone.id)}
                onActivate={() => current || move(milestone)}
              >
                {t(current ? 'grownUps.status.working' : 'grownUps.move.here')}
              </Target>
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
