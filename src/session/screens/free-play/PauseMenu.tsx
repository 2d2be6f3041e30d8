import { useState, type ReactNode } from 'react';
import { goTo } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { levelName } from '../../../activities/naming';
import { changedDials, dialsOf } from '../../../activities/run/grade';
import { activityOf, type Run, type RunEvent } from '../../../activities/run/run';
import { GradeDialog } from './GradeDialog';
import styles from './PauseMenu.module.css';

interface PauseMenuProps {
  run: Run;
  /** Carries on, after an event if one is given. */
  onResume(event?: RunEvent): void;
  /** More fields for the grown-up's dialog. */
  options?: ReactNode;
  /** Stands in for the footer's spare button where there is no room for that. */
  spare?: ReactNode;
  /** More buttons. */
  children?: ReactNode;
}

export function PauseMenu({ run, onResume, options, spare, children }: PauseMenuProps): ReactNode {
  const { t } = useWords();
  const [grading, setGrading] = useState(false);
  const activity = activityOf(run);
  const { level } = run.grade;
  const custom = changedDials(dialsOf(activity, { level }), dialsOf(activity, run.grade)).length > 0;
  const { finding } = run.plan;
  const allAt = (end: number): boolean => [run.grade, ...run.seats].every((grade) => grade.level === end);

  if (grading)
    return (
      <GradeDialog run={run} onApply={(grade) => onResume({ kind: 'grade', grade })} onClose={() => setGrading(false)}>
        {options}
      </GradeDialog>
    );
  return (
    <Dialog
      title={t('runner.paused')}
      onClose={() => onResume()}
      lead={
        <Target look="accent" onActivate={() => onResume()}>
          <Icon name="play" />
          {t('common.resume')}
        </Target>
      }
    >
      <div className={styles.menu}>
        <Target disabled={finding || allAt(1)} onActivate={() => onResume({ kind: 'easier' })}>
          <Icon name="easier" />
          {t('runner.easier')}
        </Target>
        <Target disabled={finding || allAt(activity.levels.length)} onActivate={() => onResume({ kind: 'harder' })}>
          <Icon name="harder" />
          {t('runner.harder')}
        </Target>
        {children}
        {spare && <div className={styles.spare}>{spare}</div>}
        <Target className={styles.whole} onActivate={() => goTo('/')}>
          <Icon name="home" />
          {t('common.home')}
        </Target>
      </div>
      <p className={styles.level}>
        <b>{t('runner.level', { level })}</b> · {custom ? t('runner.custom') : levelName(t, activity.id, level)}
        {run.board.fitted && ` · ${t('runner.fitted')}`}
      </p>
      <Target look="quiet" disabled={finding} grownUp onActivate={() => setGrading(true)}>
        <Icon name="dials" />
        {t('runner.grade')}
      </Target>
    </Dialog>
  );
}
