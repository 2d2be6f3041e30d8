import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Options, Select } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import type { Activity, DialValue, BoardLimits } from '../contract';
import { dialName, dialValueName, levelName } from '../naming';
import { dialsOf } from '../run/grade';
import type { Grade } from '../run/run';
import styles from './GradeForm.module.css';

const MOST_BUTTONS = 5;

export interface GradeFormProps {
  activity: Activity;
  grade: Grade;
  onChange(grade: Grade): void;
  /** With limits, each dial says what it comes to within them. */
  limits?: BoardLimits;
  onLevelChosen?(level: number): void;
  /** Leaves out the length, which a plan's step sets in its own way. */
  ofStep?: boolean;
}

/** The level picker, and below it each dial. Both derive from the activity's data. */
export function GradeForm({ activity, grade, onChange, limits, onLevelChosen, ofStep }: GradeFormProps): ReactNode {
  const { t } = useWords();
  const { id } = activity;
  const dials = dialsOf(activity, grade);
  const fitted = limits ? activity.fit(dials, limits) : dials;
  // Who plays, and how, is chosen before a run.
  const hidden = [...(activity.sharing?.dials ?? []), ...(ofStep ? ['items'] : [])];
  const offered = Object.entries(activity.dials).filter(([dial]) => !hidden.includes(dial));

  function setDial(dial: string, value: DialValue): void {
    const { [dial]: _before, ...others } = grade.changes ?? {};
    const usual = dialsOf(activity, { level: grade.level })[dial];
    onChange({ level: grade.level, changes: value === usual ? others : { ...others, [dial]: value } });
  }

  return (
    <>
      <div className={styles.levels} role="group" aria-label={t('runner.levels')}>
        {activity.levels.map((_, index) => (
          <Target
            key={index}
            className={styles.level}
            selected={grade.level === index + 1}
            onActivate={() => {
              onChange({ level: index + 1 });
              onLevelChosen?.(index + 1);
            }}
          >
            <span className={styles.number}>{index + 1}</span>
            <span className={styles.levelName}>{levelName(t, id, index + 1)}</span>
            {grade.level === index + 1 && <Icon name="check" />}
          </Target>
        ))}
      </div>
      <h3>{t('runner.dialsTitle')}</h3>
      <div className={styles.dials}>
        {offered.map(([dial, values]) => {
          const Field = values.length > MOST_BUTTONS ? Select<DialValue> : Options<DialValue>;
          const eased = fitted[dial] === dials[dial] ? undefined : fitted[dial];
          return (
            <div key={dial} data-dial={dial}>
              <Field
                label={dialName(t, id, dial)}
                value={dials[dial]}
                options={values.map((value) => ({ value, label: dialValueName(t, id, dial, value) }))}
                onChange={(value) => setDial(dial, value)}
              />
              {eased !== undefined && (
                <p className={styles.eased}>{t('runner.fittedDial', { value: dialValueName(t, id, dial, eased) })}</p>
              )}
            </div>
          );
        })}
      </div>
    </>
  );
}
