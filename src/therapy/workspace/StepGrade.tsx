import type { ReactNode } from 'react';
import { GradeForm, type GradeFormProps } from '../../activities/runner/GradeForm';
import styles from '../plans/plans.module.css';

/** Levels and dials, without those that a plan's step sets in its own way: the length, and who plays. */
export function StepGrade(props: GradeFormProps): ReactNode {
  return (
    <div className={styles.grade}>
      <GradeForm {...props} />
    </div>
  );
}
