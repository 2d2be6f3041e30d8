import type { ReactNode } from 'react';
import { DIALS } from '../../../activities/i-spy/levels';
import { setupProblem } from '../../../game/match/setup';
import { PRESET_NAMES } from '../../../game/rules/houseRules';
import { iSpy } from '../../../activities/i-spy/rules';
import { ownLevel } from '../../../session/steps';
import { GAME } from '../../../storage/item';
import type { Client } from '../../../storage/records/client';
import { sessionsOf } from '../../../storage/sessions';
import { clients } from '../../../storage/shelves';
import { useStored } from '../../../storage/useStored';
import { Icon } from '../../../ui/art/Icon';
import { Options, Toggle } from '../../../ui/fields/Options';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { useDraft } from '../../lock/useDraft';
import { ClientPicture } from '../../workspace/ClientPicture';
import { setupOf, supportsOf } from '../../../session/gameDials';
import { StartButton } from '../StartButton';
import { Desk } from '../../workspace/Desk';
import { Aside, Panel, Panels } from '../../workspace/Panel';
import styles from './group.module.css';
import {
  leftOutOfRace,
  MOST_SPIES,
  sharesClue,
  SPY_MODES,
  stepsOfSeat,
  USUAL_GROUP_PLAN,
  type GroupPlan,
  type Member,
} from './groupPlan';
import { SeatRow } from './SeatRow';

const ROUNDS = [1, 2, 3, 5];
const RECENT = 30;

const numbered = (values: readonly number[]): { value: number; label: string }[] =>
  values.map((value) => ({ value, label: String(value) }));

/** Everyone on the caseload, with their own level and the supports of their last game. */
async function readSeats(): Promise<Member[]> {
  const seatOf = async (client: Client): Promise<Member> => {
    const steps = (await sessionsOf(client.id, RECENT)).flatMap((session) => session.steps);
    const lastGame = steps.findLast((step) => step.activity === GAME);
    return { client, level: ownLevel(iSpy, client), supports: supportsOf(lastGame?.dials) };
  };
  return Promise.all((await clients.all()).filter((client) => !client.archived).map(seatOf));
}

export function GroupScreen(): ReactNode {
  const { t, text, language } = useWords();
  const caseload = useStored(readSeats, [])
    ?.slice()
    .sort((a, b) => a.client.name.localeCompare(b.client.name, language));
  const [seats, setSeats] = useDraft<readonly Member[]>('group seats', []);
  const [plan, setPlan] = useDraft('group plan', USUAL_GROUP_PLAN);
  const change = (changes: Partial<GroupPlan>): void => setPlan({ ...plan, ...changes });
  const parts = seats.map((seat) => ({ client: seat.client, steps: stepsOfSeat(plan, seat, seats) }));

  function findProblem(): string | undefined {
    if (seats.length < 2) return t('session.group.tooFew');
    if (!plan.spy && !plan.game) return t('session.group.nothing');
    if (plan.spy && seats.length > MOST_SPIES) return t('session.group.tooMany', { most: MOST_SPIES });
    const leftOut = leftOutOfRace(plan, seats);
    if (leftOut) return t('session.group.noRace', { name: leftOut.client.name });
    const game = parts[0]?.steps.find((step) => step.activity === GAME);
    const people = seats.map(({ client, supports }) => ({ name: client.name, supports }));
    const refusal = game && setupProblem(setupOf(game, people));
    return refusal && text(refusal);
  }
  const problem = findProblem();

  return (
    <Desk
      title={t('session.group.title')}
      subtitle={problem ?? t('session.group.about')}
      actions={<StartButton parts={problem ? [] : parts} />}
    >
      <Panels>
        <Panel wide title={t('session.group.who')}>
          {caseload?.length === 0 && <Aside>{t('session.group.noClients')}</Aside>}
          <div className={styles.people}>
            {caseload?.map((seat) => {
              const { id, name, picture } = seat.client;
              const others = seats.filter(({ client }) => client.id !== id);
              const seated = others.length < seats.length;
              return (
                <Target key={id} selected={seated} onActivate={() => setSeats(seated ? others : [...seats, seat])}>
                  <ClientPicture picture={picture} size="2.2em" />
                  <bdi>{name}</bdi>
                  {seated && <Icon name="check" />}
                </Target>
              );
            })}
          </div>
        </Panel>
        {seats.length > 0 && (
          <Panel wide title={t('session.group.seats')} hint={t('session.group.seatsHint')}>
            {seats.map((seat) => (
              <SeatRow
                key={seat.client.id}
                seat={seat}
                plan={plan}
                onChange={(changed) => setSeats(seats.map((old) => (old === seat ? changed : old)))}
              />
            ))}
          </Panel>
        )}
        <Panel title={t('iSpy.say.name')}>
          <Toggle label={t('session.group.playSpy')} on={plan.spy} onChange={(spy) => change({ spy })} />
          {plan.spy && (
            <>
              <Options
                label={t('iSpy.together.mode')}
                value={plan.together}
                options={SPY_MODES.map((value) => ({ value, label: t(`iSpy.dials.together.${value}`) }))}
                onChange={(together) => change({ together })}
              />
              <Aside>
                {t(`iSpy.together.how.${plan.together}`)}{' '}
                {sharesClue(plan, seats.length) && t('session.group.sharedLevel')}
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
          <Toggle label={t('session.group.playGame')} on={plan.game} onChange={(game) => change({ game })} />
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
      </Panels>
    </Desk>
  );
}
