import { useState, type ReactNode } from 'react';
import { ownMeasureOf } from '../../storage/ownGoal';
import type { Goal } from '../../storage/records/goal';
import { goals } from '../../storage/shelves';
import { Icon } from '../../ui/art/Icon';
import { Toggle } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { useDraft } from '../lock/useDraft';
import { buttonName } from '../wording/ownNames';
import { useWriter } from '../wording/useWriter';
import styles from './paper.module.css';
import { withItems, type PaperRecords } from './records';
import { moveScore, saveEntry, type Slot } from './saving';
import { ScoreCell, scoreText } from './ScoreCell';
import { scoreOf, trialsIn } from './typedScore';
import type { TypedScore } from './typedSession';
import { baselinesOn, typedFor, type Visit } from './visits';

/** Says why a score will not count towards its goal. Last week's data is often older than the goal's record. */
function WhyNotCounted({ goal, day, score }: { goal: Goal; day: string; score: TypedScore }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  if (goal.from && day < goal.from) {
    return (
      <div className={styles.remark}>
        <p>{t('paper.early', { day: writer.day(goal.from, 'dated') })}</p>
        <Target onActivate={() => void goals.update(goal.id, { from: day })}>{t('paper.startHere')}</Target>
      </div>
    );
  }
  const isShort = !('measure' in score) && trialsIn(score) < goal.fewestItems;
  return isShort && <p className={styles.remark}>{t('paper.tooShort', { trials: goal.fewestItems })}</p>;
}

interface GoalEntryProps {
  slot: Slot;
  goal: Goal;
  visit: Visit | undefined;
  records: PaperRecords;
  offersBaseline?: boolean;
}

/** One goal in a row: its score for the visit, its baseline, or what was tallied at the time. */
export function GoalEntry({ slot, goal, visit, records, offersBaseline }: GoalEntryProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const [ticked, setTicked] = useDraft(`baseline ${goal.id} ${slot.day} ${slot.place}`, false);
  const [both, setBoth] = useState(false);
  const measure = ownMeasureOf(goal);
  const { items = [] } = visit ?? {};
  const starts = slot.place === 0 ? withItems(records, baselinesOn(records.sessions, slot.day)) : [];
  const baseline = scoreOf(
    measure,
    typedFor(
      goal,
      starts.flatMap((start) => start.items),
    ),
  );
  const score = scoreOf(measure, typedFor(goal, items));
  const tallied = scoreOf(
    measure,
    items.filter(({ typed, activity }) => !typed && activity === goal.activity),
  );
  const isBaseline = ticked || baseline !== undefined;
  const hasBoth = isBaseline && (both || (baseline !== undefined && score !== undefined));

  function saveBaseline(next: TypedScore | undefined): Promise<boolean> {
    setTicked(true);
    return saveEntry(slot, { scored: { goal, score: next }, baseline: true });
  }
  function saveScore(next: TypedScore | undefined): Promise<boolean> {
    setBoth(hasBoth);
    return saveEntry(slot, { scored: { goal, score: next } });
  }
  function tick(on: boolean): void {
    setTicked(on);
    void moveScore(slot, goal, measure, on);
  }

  const goalName = buttonName(goal, records.goals);
  const cell = { slot, goal, goalName };
  return (
    <div className={styles.goal}>
      {tallied && (
        <div className={styles.cell}>
          <p className={styles.label}>
            <bdi>{goalName}</bdi>
          </p>
          <p className={styles.tallied}>{scoreText(writer, goal, tallied)}</p>
          <p className={styles.echo}>{t('paper.tallied')}</p>
        </div>
      )}
      {isBaseline && <ScoreCell {...cell} baseline name={goal.id} score={baseline} save={saveBaseline} />}
      {(!isBaseline || hasBoth) && (!tallied || score) && (
        <ScoreCell {...cell} name={hasBoth ? `${goal.id} visit` : goal.id} score={score} save={saveScore} />
      )}
      {score && <WhyNotCounted goal={goal} day={slot.day} score={score} />}
      {(offersBaseline || isBaseline) && !hasBoth && !tallied && (
        <Toggle label={t('paper.isBaseline')} on={isBaseline} onChange={tick} />
      )}
      {baseline && !hasBoth && !tallied && (
        <Target look="quiet" className={styles.quiet} onActivate={() => setBoth(true)}>
          <Icon name="plus" />
          {t('paper.scoreToo')}
        </Target>
      )}
    </div>
  );
}
