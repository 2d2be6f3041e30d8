import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import type { StrandProgress } from './progress';
import styles from './progress.module.css';
import { StepText } from './StepText';
import { Stone } from './Stone';
import { milestoneName, nameWithin } from './wording';

interface StrandCardProps {
  progress: StrandProgress;
  /** Nothing has been played yet. */
  fresh: boolean;
  onOpen(): void;
}

/** On the screen it has only the furthest milestone that is learned. Paper has them all. */
function CanDo({ steps }: Pick<StrandProgress, 'steps'>): ReactNode {
  const { t } = useWords();
  const [furthest, ...earlier] = steps.filter(({ learned }) => learned).reverse();
  // Nothing is learned on the first day, and a parent should still see what went well.
  const promising = furthest ? undefined : steps.findLast(({ status }) => status === 'promising');
  const shown = furthest ?? promising;
  const unproved = (['promising', 'passed'] as const)
    .map((status) => ({ status, count: steps.filter((step) => step !== shown && step.status === status).length }))
    .filter(({ count }) => count > 0);
  return (
    <div data-column="can" data-empty={!shown && unproved.length === 0}>
      <h3>{t(promising ? 'grownUps.status.promising' : 'grownUps.columns.can')}</h3>
      {shown && <StepText step={shown} />}
      {!shown && <p className={styles.quiet}>{t('grownUps.strand.nothingYet')}</p>}
      {earlier.length > 0 && (
        <>
          <p className={styles.more}>{t('grownUps.strand.more', { count: earlier.length })}</p>
          <div className={styles.earlier}>
            {earlier.map((step) => (
              <StepText key={step.milestone.id} step={step} />
            ))}
          </div>
        </>
      )}
      {unproved.map(({ status, count }) => (
        <p key={status} className={styles.quiet}>
          {t(`grownUps.strand.${status}`, { count })}
        </p>
      ))}
    </div>
  );
}

/** One strand: what is learned, what is being worked on, and what comes next. */
export function StrandCard({ progress, fresh, onOpen }: StrandCardProps): ReactNode {
  const { t } = useWords();
  const { strand, steps, working, next, waitsFor } = progress;
  const name = t(`grownUps.strands.${strand}`);
  const finished = !working && steps.every(({ learned }) => learned);
  return (
    <section className={styles.strand} aria-label={name} data-fresh={fresh}>
      <header>
        <h2>{name}</h2>
        <span className={styles.stones}>
          {steps.map(({ milestone, status }) => (
            <Stone key={milestone.id} status={status} />
          ))}
        </span>
        <Target look="quiet" aria-description={name} onActivate={onOpen}>
          {t('grownUps.strand.open')}
          <Icon name="next" />
        </Target>
      </header>
      {!fresh && <CanDo steps={steps} />}
      {finished ? (
        <p>
          <b>{t('grownUps.strand.allLearned')}</b>
        </p>
      ) : (
        <>
          <div data-column="working">
            <h3>{t(fresh ? 'grownUps.columns.starts' : 'grownUps.columns.working')}</h3>
            {working ? <StepText step={working} /> : <p className={styles.quiet}>{t('grownUps.strand.notYet')}</p>}
          </div>
          <div data-column="next">
            <h3>{t('grownUps.columns.next')}</h3>
            <p>{next ? milestoneName(t, next.milestone.id) : t('grownUps.strand.end')}</p>
            {waitsFor && (
              <p className={styles.quiet}>{t('grownUps.strand.waits', { name: nameWithin(t, waitsFor.id) })}</p>
            )}
          </div>
        </>
      )}
    </section>
  );
}
