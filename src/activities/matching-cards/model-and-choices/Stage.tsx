import type { ReactNode } from 'react';
import { useWords } from '../../../words/useWords';
import type { Area, Place } from '../../boards/arrange';
import styles from './parts.module.css';

interface StageProps {
  stage: Required<Area>;
  /** Its children are drawn in the short sides of this place, around its middle. */
  model: Place;
  children: ReactNode;
}

/** The window in which the model is shown. Its label does not name the model, which would be the answer. */
export function Stage({ stage: { left, top, width, height }, model: { x, y, side }, children }: StageProps): ReactNode {
  const { t } = useWords();
  return (
    <svg
      className={styles.stage}
      style={{ left, top, width, height }}
      viewBox={[left - x, top - y, width, height].map((length) => length / side).join(' ')}
      role="img"
      aria-label={t('visualDiscrimination.model')}
    >
      {children}
    </svg>
  );
}
