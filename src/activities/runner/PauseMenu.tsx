import { useState, type ReactNode } from 'react';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { levelName } from '../naming';
import { changedDials, dialsOf } from '../run/grade';
import type { RunEvent } from '../run/run';
import { GradeDialog } from './GradeDialog';
import styles from './PauseMenu.module.css';
import type { RunControl } from './useRun';

interface PauseMenuProps {
  control: RunControl;
  /** More fields for the grown-up's dialog. */
  options?: ReactNode;
  /** More buttons. */
  children?: ReactNode;
}

export function PauseMenu({ control: { run, send, setPaused }, options, children }: PauseMenuProps): ReactNode {
  const { t } = useWords();
  const [grading, setGrading] = useState(false);
  if (!run) return null;
  const { activity } = run.plan;
  const { level } = run.grade;
  const custom = changedDials(dialsOf(activity, { level }), dialsOf(activity, run.grade)).length > 0;

  function resume(event?: RunEvent): void {
    if (event) send(event);
    setPaused(false);
  }

  if (grading)
    return (
      <GradeDialog run={run} onApply={(grade) => resume({ kind: 'grade', grade })} onClose={() => setGrading(false)}>
        {options}
      </GradeDialog>
    );
  return (
    <Dialog title={t('runner.paused')} onClose={() => resume()}>
      <div className={styles.menu}>
        <Target look="accent" className={styles.whole} onActivate={() => resume()}>
          <Icon name="play" />
          {t('common.resume')}
        </Target>
        <Target disabled={level === 1} onActivate={() => resume({ kind: 'easier' })}>
          <Icon name="easier" />
          {t('runner.easier')}
        </Target>
        <Target disabled={level === activity.levels.length} onActivate={() => resume({ kind: 'harder' })}>
          <Icon name="harder" />
          {t('runner.harder')}
        </Target>
        {children}
        <Target className={styles.whole} onActivate={() => goTo('/')}>
          <Icon name="home" />
          {t('common.home')}
        </Target>
      </div>
      <p className={styles.level}>
        <b>{t('runner.level', { level })}</b> · {custom ? t('runner.custom') : levelName(t, activity.id, level)}
        {run.board.fitted && ` · ${t('runner.fitted')}`}
      </p>
      <Target look="quiet" grownUp onActivate={() => setGrading(true)}>
        <Icon name="dials" />
        {t('runner.grade')}
      </Target>
    </Dialog>
  );
}
