import type { ReactNode } from 'react';
import { ACTIVITY_IDS, LADDER_IDS, LADDER_SKILLS, skillOfLadder, STRAND_IDS } from '../../activities/ids';
import { GAME } from '../../storage/item';
import fields from '../../ui/fields/fields.module.css';
import { menuName, skillName } from '../wording/names';
import { useWriter } from '../wording/useWriter';

const ACTIVITIES = [...ACTIVITY_IDS, GAME].filter((id) => !skillOfLadder(id));

/** The skills' ladders, the activities and the path's strands, each under its own heading. */
export function TaskSelect({ value, onChange }: { value: string; onChange(id: string): void }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const option = (activity: string): ReactNode => (
    <option key={activity} value={activity}>
      {menuName(writer, activity)}
    </option>
  );
  return (
    <label className={fields.field}>
      <span className={fields.label}>{t('clinic.goalForm.skillOrActivity')}</span>
      <select className={fields.input} value={value} onChange={(event) => onChange(event.target.value)}>
        {value === '' && <option value="">{t('clinic.goalForm.choose')}</option>}
        <optgroup label={t('clinic.progress.title')}>
          {LADDER_SKILLS.map((skill) => (
            <option key={skill} value={LADDER_IDS[skill]}>
              {skillName(writer, skill)}
            </option>
          ))}
        </optgroup>
        <optgroup label={t('clinic.tabs.activities')}>{ACTIVITIES.map(option)}</optgroup>
        <optgroup label={t('skills.path.strands')}>{Object.values(STRAND_IDS).map(option)}</optgroup>
      </select>
    </label>
  );
}
