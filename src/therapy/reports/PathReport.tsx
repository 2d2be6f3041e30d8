import type { ReactNode } from 'react';
import { learnedSteps, progressOf } from '../../children/grown-ups/progress';
import { evidenceTexts, milestoneName } from '../../children/grown-ups/wording';
import { standingOf } from '../../path/standing';
import { triesOf } from '../../path/tries';
import type { Playtime } from '../../storage/playtimes';
import { useWriter } from '../wording/useWriter';
import { DataTable } from '../workspace/DataTable';
import { isWithin, type DayRange } from '../workspace/days';

/** The milestones that were learned within a report's dates, with the evidence as it stood at their end. */
export function PathReport({ work, range }: { work: readonly Playtime[]; range: DayRange }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const tries = triesOf(work.flatMap(({ items }) => items)).filter(({ day }) => isWithin(day, { to: range.to }));
  const rows = learnedSteps(progressOf(standingOf({}, tries), tries))
    .filter(({ learned }) => isWithin(learned.day, range))
    .map((step) => [
      milestoneName(t, step.milestone.id),
      writer.day(step.learned.day, 'dated'),
      evidenceTexts(t, step).join(' '),
    ]);
  if (rows.length === 0) return <p>{t('skills.path.noneLearned')}</p>;
  const label = t('skills.path.learned');
  return (
    <DataTable wordy label={label} columns={[label, t('clinic.report.day'), t('skills.path.evidence')]} rows={rows} />
  );
}
