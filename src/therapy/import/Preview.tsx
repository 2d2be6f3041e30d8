import { useMemo, useRef, useState, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Options, Toggle } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { ProblemText } from '../data/Messages';
import { LockFirstDialog } from '../lock/LockFirstDialog';
import { useLock } from '../lock/useLock';
import { useWriter } from '../wording/useWriter';
import { localDay } from '../workspace/days';
import { useTask } from '../workspace/useTask';
import { ColumnChoices } from './ColumnChoices';
import { isNameField, type Layout } from './columns';
import { EntryTable } from './EntryTable';
import type { Sheet } from './files/sheet';
import styles from './import.module.css';
import { countsOf, importPupils, type Counts } from './importing';
import { columnName, countsText, excerpt } from './importText';
import { LeftOut } from './LeftOut';
import { planImport, type Caseload } from './plan';
import { readPupils } from './pupils';
import type { Answers, RowProblem } from './rows';
import { LABEL_MEANINGS } from './sections';

/** What was handed over, and how it is to be read. */
export interface Source {
  sheets: Sheet[];
  sheet: Sheet;
  layout: Layout;
  answers: Answers;
}

export interface Imported {
  counts: Counts;
  problems: RowProblem[];
  withoutBadCells?: boolean;
}

interface PreviewProps {
  source: Source;
  caseload: Caseload;
  onChange(source: Source): void;
  onImported(imported: Imported): void;
}

export function Preview({ source, caseload, onChange, onImported }: PreviewProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const lock = useLock();
  const dates = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<'unanswered' | 'locking' | 'saving' | 'failed'>();
  const { sheet, layout, answers } = source;
  const { dateOrders, period = 'week', withoutBadCells, apart = [] } = answers;
  const month = localDay().slice(0, 7);
  const reading = useMemo(() => readPupils(sheet, layout, answers), [sheet, layout, answers]);
  const plan = useMemo(
    () => planImport(reading.pupils, caseload, month, answers.apart),
    [reading, caseload, month, answers],
  );

  const counts = countsOf(plan.entries);
  const toImport = counts.new + counts.changed;
  const problems = [...reading.problems, ...plan.problems].sort((a, b) => a.row - b.row);
  const isUnanswered = reading.questions.some(({ column }) => !dateOrders?.[column]);
  const answer = (more: Answers): void => onChange({ ...source, answers: { ...answers, ...more } });

  const save = useTask(async () => {
    setStage('saving');
    await importPupils(reading.pupils, apart).then(
      (done) => onImported({ counts: done, problems, withoutBadCells }),
      () => setStage('failed'),
    );
  });

  function submit(): void {
    if (!isUnanswered) return lock ? save() : setStage('locking');
    setStage('unanswered');
    dates.current?.scrollIntoView({ block: 'center' });
  }

  return (
    <>
      <form
        className={styles.preview}
        aria-label={t('importing.preview')}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <div className={styles.summary}>
          <div>
            <h2>{t('importing.preview')}</h2>
            <p role="status">
              {countsText(writer, counts) ||
                t(layout.fields.some(isNameField) ? 'importing.nobody' : 'importing.needsName')}
            </p>
          </div>
          <Target submits look="accent" disabled={plan.entries.length === 0 || stage === 'saving'} onActivate={submit}>
            <Icon name="check" />
            {toImport > 0 ? t('importing.submit', { count: toImport }) : t('importing.finish')}
          </Target>
        </div>
        {stage === 'failed' && <ProblemText>{t('importing.failed')}</ProblemText>}
        {(reading.questions.length > 0 || reading.assumed || reading.sections) && (
          <div className={styles.questions} ref={dates}>
            {reading.questions.map(({ column, example, readings }) => (
              <div key={column}>
                <Options
                  label={t('importing.dates.question', { example, column: columnName(writer, sheet, layout, column) })}
                  value={dateOrders?.[column]}
                  options={(['monthFirst', 'dayFirst'] as const).map((value) => ({
                    value,
                    label: writer.day(readings[value] ?? '', 'full'),
                  }))}
                  onChange={(order) => answer({ dateOrders: { ...dateOrders, [column]: order } })}
                />
                {stage === 'unanswered' && !dateOrders?.[column] && (
                  <ProblemText>{t('importing.dates.first')}</ProblemText>
                )}
              </div>
            ))}
            {reading.sections && (
              <Options
                label={t('importing.sections.question', {
                  count: reading.sections.labels.length,
                  labels: excerpt(reading.sections.labels.join(', '), 120),
                })}
                value={reading.sections.meaning}
                options={LABEL_MEANINGS.map((value) => ({ value, label: t(`importing.sections.${value}`) }))}
                onChange={(labels) => answer({ labels, apart: [] })}
              />
            )}
            {reading.assumed && (
              <Options
                label={t('importing.period.question', { example: excerpt(reading.assumed) })}
                value={period}
                options={(['week', 'month'] as const).map((value) => ({
                  value,
                  label: t(`importing.period.${value}`),
                }))}
                onChange={(chosen) => answer({ period: chosen })}
              />
            )}
          </div>
        )}
        <LeftOut problems={problems} withoutBadCells={withoutBadCells}>
          {problems.some(({ inCell }) => inCell) && (
            <Toggle
              label={t('importing.leftOut.anyway')}
              on={Boolean(withoutBadCells)}
              onChange={(on) => answer({ withoutBadCells: on })}
            />
          )}
        </LeftOut>
        <ColumnChoices source={source} onChange={onChange} />
        <EntryTable
          entries={plan.entries}
          month={month}
          onApart={(row, on) => answer({ apart: on ? [...apart, row] : apart.filter((other) => other !== row) })}
        />
      </form>
      {stage === 'locking' && <LockFirstDialog onMade={save} onCancel={() => setStage(undefined)} />}
    </>
  );
}
