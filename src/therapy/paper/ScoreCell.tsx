import type { ReactNode } from 'react';
import { ASSISTANCE } from '../../storage/measures';
import { ownMeasureOf } from '../../storage/ownGoal';
import type { Goal } from '../../storage/records/goal';
import { valueText } from '../wording/figureText';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import type { Writer } from '../wording/writer';
import { Box, Cell } from './Cell';
import styles from './paper.module.css';
import type { Slot } from './saving';
import { isFraction, readScore, textsOf, trialsIn } from './typedScore';
import { TRIAL_OUTCOMES, type TypedScore } from './typedSession';
import { useField } from './useField';

/** "7 of 10 (70%)", counted as the goal counts it, or "1 min 30 s". */
export function scoreText(writer: Writer, goal: Goal, score: TypedScore): string {
  if ('measure' in score) return valueText(writer, score.measure, score.value);
  const [part, whole] = [score.right + (goal.cuedCounts ? score.cued : 0), trialsIn(score)];
  const percent = valueText(writer, 'accuracy', (100 * part) / whole, goal.criterion);
  return writer.t(goal.cuedCounts && score.cued > 0 ? 'paper.trialsWithCued' : 'paper.trials', {
    part,
    whole,
    percent,
  });
}

interface ScoreCellProps {
  slot: Slot;
  name: string;
  goal: Goal;
  goalName: string;
  baseline?: boolean;
  score: TypedScore | undefined;
  save(score: TypedScore | undefined): Promise<boolean>;
}

/** The boxes for one goal, by its measure. */
export function ScoreCell({ slot, name, goal, goalName, baseline, score, save }: ScoreCellProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const measure = ownMeasureOf(goal);
  const field = useField<TypedScore>({
    slot,
    name: `${name} ${measure}`,
    stored: score,
    textsOf: (value) => textsOf(measure, value),
    read: (texts) => readScore(measure, texts),
    save,
  });
  const { texts, value } = field;
  const [first = ''] = texts;
  const label = baseline ? t('paper.baselineOf', { goal: goalName }) : goalName;
  const isSaved = score && textsOf(measure, score).join() === texts.join();
  const said = value && (measure === 'accuracy' || measure === 'own-time') && scoreText(writer, goal, value);
  const echo = dotted([said, isSaved && t('paper.saved')]);

  function typeTrials(box: number, text: string): void {
    // A new 7/10 is the whole score, so the old cued and missed go.
    const isWhole = box === 0 && isFraction(text) && !isFraction(first);
    field.type(texts.map((old, at) => (at === box ? text : isWhole ? '' : old)));
  }

  return (
    <Cell label={label} title={goal.wording} field={field} echo={echo}>
      {(boxProps) => {
        if (measure === 'accuracy') {
          const rest = value && !('measure' in value) && isFraction(first) ? value : undefined;
          return TRIAL_OUTCOMES.map((outcome, box) => (
            <Box
              key={outcome}
              {...boxProps(box)}
              caption={t(`paper.box.${outcome}`)}
              value={texts[box]}
              placeholder={rest && String(rest[outcome])}
              data-passed={box > 0 && isFraction(first) ? '' : undefined}
              onChange={(text) => typeTrials(box, text)}
            />
          ));
        }
        if (measure === 'own-assistance') {
          return (
            <select
              {...boxProps(0)}
              className={styles.select}
              aria-label={t('paper.box.own-assistance')}
              value={first}
              onChange={({ target }) => field.choose([target.value])}
            >
              <option value="">{t('paper.noAssistance')}</option>
              {ASSISTANCE.map((level, place) => (
                <option key={level} value={place}>
                  {t(`ownGoals.assistance.${level}`)}
                </option>
              ))}
            </select>
          );
        }
        return (
          <Box
            {...boxProps(0)}
            caption={t(`paper.box.${measure}`)}
            // A phone's number pad has no colon.
            inputMode={measure === 'own-time' ? 'text' : 'decimal'}
            value={first}
            onChange={(text) => field.type([text])}
          />
        );
      }}
    </Cell>
  );
}
