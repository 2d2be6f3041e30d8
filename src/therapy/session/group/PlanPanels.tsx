import type { ReactNode } from 'react';
import { DIALS } from '../../../activities/i-spy/levels';
import { activityName } from '../../../activities/naming';
import { PRESET_NAMES } from '../../../game/rules/houseRules';
import { Options, Select, Toggle } from '../../../ui/fields/Options';
import { useWords } from '../../../words/useWords';
import { levelOptions } from '../../wording/levelOptions';
import { Aside, Fields, Panel } from '../../workspace/Panel';
import {
  GROUP_KINDS,
  ROUNDS,
  sharesClue,
  SPY_MODES,
  TILE_ACTIVITIES,
  tileActivityOf,
  type GroupPlan,
} from './groupPlan';

interface PlanProps {
  plan: GroupPlan;
  change(changes: Partial<GroupPlan>): void;
}

const numbered = <Value extends number>(values: readonly Value[]): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: String(value) }));

/** What the group does, and with real tiles which activity. */
export function KindFields({ plan, change }: PlanProps): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Options
        label={t('groups.kind')}
        value={plan.kind}
        options={GROUP_KINDS.map((value) => ({ value, label: t(`groups.kinds.${value}`) }))}
        onChange={(kind) => change({ kind })}
      />
      {plan.kind === 'tiles' && (
        <Fields>
          <Select
            label={t('groups.activity')}
            value={plan.activity}
            options={TILE_ACTIVITIES.map(({ id }) => ({ value: id, label: activityName(t, id) }))}
            onChange={(activity) => change({ activity, level: 0 })}
          />
          <Select
            label={t('groups.tilesLevel')}
            value={plan.level}
            options={[{ value: 0, label: t('groups.lowest') }, ...levelOptions(t, tileActivityOf(plan))]}
            onChange={(level) => change({ level })}
          />
        </Fields>
      )}
      {plan.kind !== 'goals' && (
        <Toggle label={t('groups.thenGoals')} on={plan.thenGoals} onChange={(thenGoals) => change({ thenGoals })} />
      )}
    </>
  );
}

/** I Spy and Chicken Foot, for a group on the screen. */
export function ScreenPanels({ plan, change, seats }: PlanProps & { seats: number }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Panel title={t('iSpy.say.name')}>
        <Toggle label={t('groups.playSpy')} on={plan.spy} onChange={(spy) => change({ spy })} />
        {plan.spy && (
          <>
            <Options
              label={t('iSpy.together.mode')}
              value={plan.together}
              options={SPY_MODES.map((value) => ({ value, label: t(`iSpy.dials.together.${value}`) }))}
              onChange={(together) => change({ together })}
            />
            <Aside>
              {t(`iSpy.together.how.${plan.together}`)} {sharesClue(plan, seats) && t('groups.sharedLevel')}
            </Aside>
            <Options
              label={t('iSpy.together.goal')}
              value={plan.goal}
              options={numbered(DIALS.goal)}
              onChange={(goal) => change({ goal })}
            />
          </>
        )}
      </Panel>
      <Panel title={t('practice.step.game')}>
        <Toggle label={t('groups.playGame')} on={plan.game} onChange={(game) => change({ game })} />
        {plan.game && (
          <>
            <Options
              label={t('session.step.rules')}
              value={plan.rules}
              options={PRESET_NAMES.map((value) => ({ value, label: t(`game.presets.${value}.name`) }))}
              onChange={(rules) => change({ rules })}
            />
            <Options
              label={t('session.step.rounds')}
              value={plan.rounds}
              options={numbered(ROUNDS)}
              onChange={(rounds) => change({ rounds })}
            />
          </>
        )}
      </Panel>
    </>
  );
}
