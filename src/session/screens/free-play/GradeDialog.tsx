import { useState, type ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { say } from '../../../ui/sound/speech';
import { useWords } from '../../../words/useWords';
import { levelName } from '../../../activities/naming';
import { activityOf, type Grade, type Run } from '../../../activities/run/run';
import { GradeForm } from '../../../activities/runner/GradeForm';

interface GradeDialogProps {
  run: Run;
  onApply(grade: Grade): void;
  onClose(): void;
  children?: ReactNode;
}

/** Levels and dials, changed in the middle of a run. */
export function GradeDialog({ run, onApply, onClose, children }: GradeDialogProps): ReactNode {
  const { t } = useWords();
  const activity = activityOf(run);
  const [grade, setGrade] = useState(run.grade);
  const actions = (
    <>
      <Target onActivate={onClose}>{t('common.back')}</Target>
      <Target look="accent" onActivate={() => onApply(grade)}>
        <Icon name="play" />
        {t('runner.apply')}
      </Target>
    </>
  );
  return (
    <Dialog wide title={t('runner.grade')} onClose={onClose} actions={actions}>
      {children}
      <GradeForm
        activity={activity}
        grade={grade}
        limits={run.limits}
        onChange={setGrade}
        onLevelChosen={(level) => void say(levelName(t, activity.id, level))}
      />
    </Dialog>
  );
}
