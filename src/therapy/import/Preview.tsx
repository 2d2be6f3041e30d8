import { useMemo, useRef, useState, type ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Form } from '../../ui/fields/Form';
import { Toggle } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { ProblemText } from '../data/Messages';
import { LockFirstDialog } from '../lock/LockFirstDialog';
import { useLock } from '../lock/useLock';
import { monthOf } from '../measures/minutes';
import { useWriter } from '../wording/useWriter';
import { localDay } from '../workspace/days';
import { useTask } from '../workspace/useTask';
import type { Source } from './chosenSource';
import { ColumnChoices } from './ColumnChoices';
import { EntryTable } from './EntryTable';
import { isNameField } from './headings';
import styles from './import.module.css';
import { countsOf, importPupils, type Counts } from './importing';
import { countsText } from './importText';
import { LeftOut } from './LeftOut';
import { planImport, type Caseload } from './plan';
import { readPupils } from './pupils';
import { isUnanswered, Questions } from './Questions';
import type { Answers, RowProblem } from './reading';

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
  const questions = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<'unanswered' | 'locking' | 'saving' | 'failed'>();
  const { sheet, layout, answers } = source;
  const { withoutBadCells, reworded = [] } = answers;
  const month = monthOf(localDay());
  const reading = useMemo(() => readPupils(sheet, layout, answers), [sheet, layout, answers]);
  const plan = useMemo(() => planImport(reading.pupils, caseload, month, answers), [reading, caseload, month, answers]);

  const counts = countsOf(plan.entries);
  const toImport = counts.new + counts.changed;
  const problems = [...reading.problems, ...plan.problems].sort((a, b) => a.row - b.row);
  const answer = (more: Answers): void => onChange({ ...source, answers: { ...answers, ...more } });

  const save = useTask(async () => {
    setStage('saving');
    await importPupils(reading.pupils, answers).then(
      (done) => onImported({ counts: done, problems, withoutBadCells }),
      () => setStage('failed'),
    );
  });

  function submit(): void {
    if (!isUnanswered(reading, plan.entries, answers)) return lock ? save() : setStage('locking');
    setStage('unanswered');
    questions.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <Form className={styles.preview} aria-label={t('importing.preview')} onSend={submit}>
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
        <Questions
          ref={questions}
          {...{ source, reading, answer }}
          entries={plan.entries}
          insists={stage === 'unanswered'}
        />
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
          onReword={(id, on) => answer({ reworded: on ? [...reworded, id] : reworded.filter((other) => other !== id) })}
        />
      </Form>
      {stage === 'locking' && <LockFirstDialog onMade={save} onCancel={() => setStage(undefined)} />}
    </>
  );
}
