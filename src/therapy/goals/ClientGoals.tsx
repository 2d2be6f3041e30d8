import type { ReactNode } from 'react';
import { isOwn } from '../../storage/item';
import { labelOf } from '../../storage/ownGoal';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import { goals } from '../../storage/shelves';
import { Row } from '../../ui/Page';
import type { GoalProgress } from '../measures/goal';
import { goalName, scoredByText } from '../wording/goalText';
import { useWriter } from '../wording/useWriter';
import { goalAddress, paperAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { Aside, Panel } from '../workspace/Panel';
import { CriterionOffer } from './CriterionOffer';
import { settledMeasure } from './goalDraft';
import { GoalPanel, RivalWording } from './GoalPanel';
import styles from './goals.module.css';
import { ScoreMyselfButton } from './ScoreMyselfButton';

/** The report charts any range; this page keeps to what can be read at a glance. */
const CHARTED = 12;

interface Tracked {
  goal: Goal;
  progress: GoalProgress;
}

const hasScores = ({ readings, scoredOtherwise, tooShort, early }: GoalProgress): boolean =>
  readings.length + scoredOtherwise + tooShort + early > 0;

function Actions({ goal }: Pick<Tracked, 'goal'>): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const about = goalName(writer, goal, []);
  return (
    <Row>
      {isOwn(goal) ? (
        <GoButton to={paperAddress({ clientId: goal.clientId, goal: goal.id })} aria-description={about}>
          {t('ownGoals.enter')}
        </GoButton>
      ) : (
        goal.wording && <ScoreMyselfButton goal={goal} />
      )}
      <GoButton to={goalAddress(goal.clientId, goal.id)} aria-description={about}>
        {t('clinic.goal.edit')}
      </GoButton>
    </Row>
  );
}

function Offer({ goal, progress }: Tracked): ReactNode {
  if (!isOwn(goal) || goal.criterion !== null) return null;
  return (
    <CriterionOffer
      goal={goal}
      only={settledMeasure(goal)}
      tallied={progress.readings.length + progress.tooShort}
      // A criterion that was set in another tab meanwhile stays.
      onAccept={(parts) => void goals.update(goal.id, ({ criterion }) => (criterion === null ? parts : {}))}
    />
  );
}

/** Her own goals that have nothing to chart yet share one list. */
function Unscored({ tracked }: { tracked: readonly Tracked[] }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  return (
    <Panel wide title={t('ownGoals.unscored', { count: tracked.length })}>
      <ul className={styles.unscored}>
        {tracked.map(({ goal, progress }) => (
          <li key={goal.id} aria-label={labelOf(goal)}>
            <div>
              <p className={styles.wording} dir="auto">
                {goal.name && <strong>{goal.name}: </strong>}
                {goal.wording}
              </p>
              <RivalWording goal={goal} />
              <Aside>{goal.criterion === null ? `${t('ownGoals.noCriterion')}.` : scoredByText(writer, goal)}</Aside>
              <Offer goal={goal} progress={progress} />
            </div>
            <Actions goal={goal} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** The goals on a client's page. */
export function ClientGoals({ client, tracked }: { client: Client; tracked: readonly Tracked[] }): ReactNode {
  const unscored = tracked.filter(({ goal, progress }) => isOwn(goal) && !hasScores(progress));
  return (
    <>
      {tracked
        .filter((one) => !unscored.includes(one))
        .map(({ goal, progress }) => (
          <GoalPanel
            key={goal.id}
            client={client}
            goal={goal}
            progress={progress}
            shown={progress.readings.filter(({ baseline }, at, all) => baseline || at >= all.length - CHARTED)}
            action={<Actions goal={goal} />}
          >
            <Offer goal={goal} progress={progress} />
          </GoalPanel>
        ))}
      {unscored.length > 0 && <Unscored tracked={unscored} />}
    </>
  );
}
