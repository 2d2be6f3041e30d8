import { useState, type ReactNode } from 'react';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { StepGrade } from '../../workspace/StepGrade';
import type { StripProps } from './Strip';

type DialsDialogProps = NonNullable<StripProps['grading']> & { onClose(): void };

export function DialsDialog({ activity, grade: before, limits, onChange, onClose }: DialsDialogProps): ReactNode {
  const { t } = useWords();
  const [grade, setGrade] = useState(before);
  function apply(): void {
    if (grade !== before) onChange?.(grade);
    onClose();
  }
  const actions = (
    <>
      <Target onActivate={onClose}>{t('common.cancel')}</Target>
      <Target look="accent" onActivate={apply}>
        {t('runner.apply')}
      </Target>
    </>
  );
  return (
    <Dialog wide title={t('runner.grade')} onClose={onClose} actions={actions}>
      <StepGrade activity={activity} grade={grade} limits={limits} onChange={setGrade} />
    </Dialog>
  );
}
