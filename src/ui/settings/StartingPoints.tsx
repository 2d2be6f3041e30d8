import { useState, type ReactNode } from 'react';
import { DEFAULT_SETTINGS, settingsToLink, type SettingsChanges } from '../../settings/schema';
import { holdsIn, STARTING_POINTS, withoutStartingPoint, type StartingPoint } from '../../settings/starting-points';
import { useWords } from '../../words/useWords';
import { Icon } from '../art/Icon';
import { Target } from '../input/Target';
import { useForm } from './form';
import type { SettingsFormProps } from './form';
import styles from './SettingsForm.module.css';

export function StartingPoints({ value, onChange }: SettingsFormProps): ReactNode {
  const { t } = useWords();
  const { settings, change } = useForm();
  const [replaced, setReplaced] = useState<SettingsChanges>();
  // Once something else is changed, undoing would lose that.
  const untouched = settingsToLink({ ...DEFAULT_SETTINGS, ...value }).toString() === '';
  const beforeReset = untouched ? replaced : undefined;

  function toggle(name: StartingPoint): void {
    if (holdsIn(settings, name)) onChange(withoutStartingPoint(value, settings, name));
    else change(STARTING_POINTS[name]);
  }

  function resetOrUndo(): void {
    onChange(beforeReset ?? {});
    setReplaced(beforeReset ? undefined : value);
  }

  return (
    <>
      <p>{t('settings.startNote')}</p>
      <div className={styles.starts}>
        {(Object.keys(STARTING_POINTS) as StartingPoint[]).map((name) => (
          <Target
            key={name}
            className={styles.start}
            selected={holdsIn(settings, name)}
            onActivate={() => toggle(name)}
          >
            <span>
              {holdsIn(settings, name) && <Icon name="check" />} {t(`settings.start.${name}.label`)}
            </span>
            <span className={styles.about}>{t(`settings.start.${name}.about`)}</span>
          </Target>
        ))}
        <Target onActivate={resetOrUndo}>
          <Icon name={beforeReset ? 'undo' : 'again'} />
          {t(beforeReset ? 'settings.undoReset' : 'settings.reset')}
        </Target>
      </div>
    </>
  );
}
