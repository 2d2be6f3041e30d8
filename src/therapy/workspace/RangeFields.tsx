import type { ReactNode } from 'react';
import { TextField } from '../../ui/fields/TextField';
import { Select } from '../../ui/fields/Options';
import { useWords } from '../../words/useWords';
import { isDay, localDay, type DayRange } from './days';

const SPANS = [30, 90, 365];

/** Fields for a range of days, to put inside `Fields`. */
export function RangeFields({ range, onChange }: { range: DayRange; onChange(range: DayRange): void }): ReactNode {
  const { t } = useWords();
  const { from = '', to = '' } = range;
  const periods = [
    { value: '', label: t('clinic.range.all') },
    ...SPANS.map((days) => ({ value: localDay(1 - days), label: t('clinic.range.days', { days }) })),
  ];
  const isPeriod = to === '' && periods.some(({ value }) => value === from);
  const set = (end: keyof DayRange) => (day: string) => onChange({ ...range, [end]: isDay(day) ? day : undefined });
  return (
    <>
      <Select
        label={t('clinic.range.period')}
        value={isPeriod ? from : 'own'}
        options={isPeriod ? periods : [...periods, { value: 'own', label: t('clinic.range.own') }]}
        onChange={(day) => day !== 'own' && onChange({ from: day || undefined })}
      />
      <TextField type="date" label={t('clinic.range.from')} value={from} onChange={set('from')} />
      <TextField
        type="date"
        label={t('clinic.range.to')}
        value={to}
        problem={from && to && to < from ? t('clinic.range.backwards') : undefined}
        onChange={set('to')}
      />
    </>
  );
}
