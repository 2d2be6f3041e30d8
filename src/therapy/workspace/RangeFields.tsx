import type { ReactNode } from 'react';
import { TextField } from '../../ui/fields/TextField';
import { Select } from '../../ui/fields/Options';
import { useWords } from '../../words/useWords';
import { addDays, isDay, localDay, type DayRange } from './days';

const SPANS = [30, 90, 365];

/** The first day of the calendar quarter that a day is in. */
function quarterOf(day: string): string {
  const month = Number(day.slice(5, 7));
  return `${day.slice(0, 5)}${String(month - ((month - 1) % 3)).padStart(2, '0')}-01`;
}

/** Fields for a range of days, to put inside `Fields`. */
export function RangeFields({ range, onChange }: { range: DayRange; onChange(range: DayRange): void }): ReactNode {
  const { t } = useWords();
  const { from = '', to = '' } = range;
  const quarter = quarterOf(localDay());
  const dayBefore = addDays(quarter, -1);
  const periods: { value: DayRange; label: string }[] = [
    { value: {}, label: t('clinic.range.all') },
    ...SPANS.map((days) => ({ value: { from: localDay(1 - days) }, label: t('clinic.range.days', { days }) })),
    { value: { from: quarter }, label: t('clinic.range.thisQuarter') },
    { value: { from: quarterOf(dayBefore), to: dayBefore }, label: t('clinic.range.lastQuarter') },
  ];
  const period = periods.find(({ value }) => (value.from ?? '') === from && (value.to ?? '') === to);
  const set = (end: keyof DayRange) => (day: string) => onChange({ ...range, [end]: isDay(day) ? day : undefined });
  return (
    <>
      <Select
        label={t('clinic.range.period')}
        value={period?.value ?? range}
        options={period ? periods : [...periods, { value: range, label: t('clinic.range.own') }]}
        onChange={onChange}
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
