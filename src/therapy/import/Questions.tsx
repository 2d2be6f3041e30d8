import type { ReactNode, Ref } from 'react';
import { Options } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { ProblemText } from '../data/Messages';
import { placeText } from '../wording/clientText';
import { useWriter } from '../wording/useWriter';
import styles from './import.module.css';
import { columnName, excerpt } from './importText';
import { sameId } from './matching';
import type { Entry } from './plan';
import type { Source } from './chosenSource';
import type { Answers, Pupil, Reading } from './reading';
import { LABEL_MEANINGS } from './sections';

const openDoubts = (entries: readonly Entry[], { isSame = {} }: Answers): Entry[] =>
  entries.filter(({ pupil, doubt }) => doubt && isSame[pupil.row] === undefined);

/** Whether a question that has no safe default is still open. */
export function isUnanswered({ questions }: Reading, entries: readonly Entry[], answers: Answers): boolean {
  return questions.some(({ order }) => !order) || openDoubts(entries, answers).length > 0;
}

interface QuestionsProps {
  source: Source;
  reading: Reading;
  entries: readonly Entry[];
  /** She has pressed Import, so what is still open is marked. */
  insists: boolean;
  ref: Ref<HTMLDivElement>;
  answer(more: Answers): void;
}

/** What the sheet cannot say for itself. */
export function Questions({ source, reading, entries, insists, ref, answer }: QuestionsProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { sheet, layout, answers } = source;
  const { questions, sections, assumed } = reading;
  const doubts = entries.flatMap(({ pupil, doubt }) => (doubt ? { pupil, doubt, byId: sameId(pupil, doubt) } : []));
  if (questions.length + doubts.length === 0 && !sections && !assumed) return null;

  const open = openDoubts(entries, answers).map(({ pupil }) => pupil.row);
  const settle = (rows: number[], isSame: boolean): void =>
    answer({ isSame: { ...answers.isSame, ...Object.fromEntries(rows.map((row) => [row, isSame])) } });
  // Two names that differ are matched by their id, and two that are alike are told apart by their place.
  const who = (one: Pick<Pupil, 'name' | 'pupilId' | 'school' | 'grade'>, byId: boolean): string => {
    const mark = byId ? `${t('importing.fields.pupilId')} ${one.pupilId}` : placeText(writer, one);
    return `${one.name} (${mark})`;
  };

  return (
    <div className={styles.questions} ref={ref}>
      {questions.map(({ column, example, readings, order }) => (
        <div key={column}>
          <Options
            label={t('importing.dates.question', { example, column: columnName(writer, sheet, layout, column) })}
            value={order}
            options={(['monthFirst', 'dayFirst'] as const).map((value) => ({
              value,
              label: writer.day(readings[value] ?? '', 'full'),
            }))}
            onChange={(chosen) => answer({ dateOrders: { ...answers.dateOrders, [column]: chosen } })}
          />
          {insists && !order && <ProblemText>{t('importing.dates.first')}</ProblemText>}
        </div>
      ))}
      {sections && (
        <Options
          label={t('importing.sections.question', {
            count: sections.labels.length,
            labels: excerpt(sections.labels.join(', '), 120),
          })}
          value={sections.meaning}
          options={LABEL_MEANINGS.map((value) => ({ value, label: t(`importing.sections.${value}`) }))}
          onChange={(labels) => answer({ labels, isSame: {} })}
        />
      )}
      {assumed && (
        <Options
          label={t('importing.period.question', { example: excerpt(assumed) })}
          value={answers.period ?? 'week'}
          options={(['week', 'month'] as const).map((value) => ({ value, label: t(`importing.period.${value}`) }))}
          onChange={(period) => answer({ period })}
        />
      )}
      {doubts.map(({ pupil, doubt, byId }) => (
        <div key={pupil.row}>
          <Options
            label={t('importing.doubt.question', { row: pupil.row, pupil: who(pupil, byId), client: who(doubt, byId) })}
            value={answers.isSame?.[pupil.row]}
            options={[true, false].map((value) => ({ value, label: t(`importing.doubt.${value ? 'same' : 'other'}`) }))}
            onChange={(isSame) => settle([pupil.row], isSame)}
          />
          {insists && pupil.row === open[0] && <ProblemText>{t('importing.doubt.first')}</ProblemText>}
        </div>
      ))}
      {doubts.length > 3 && (
        <div>
          <Target disabled={open.length === 0} onActivate={() => settle(open, true)}>
            {t('importing.doubt.rest')}
          </Target>
        </div>
      )}
    </div>
  );
}
