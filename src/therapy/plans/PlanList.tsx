import type { ReactNode } from 'react';
import { usualStep } from '../../session/steps';
import { newId } from '../../storage/id';
import { isOwn, OWN } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import type { Plan } from '../../storage/records/plan';
import type { Session } from '../../storage/records/session';
import { plans } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { SendHomeButton } from '../home-practice/SendHomeButton';
import { useOwnGoals } from '../session/ownGoals';
import { lastPlan, type SessionPlan } from '../session/starting';
import { Desk } from '../workspace/Desk';
import { GoButton } from '../workspace/GoButton';
import { Aside, Panel } from '../workspace/Panel';
import { planAddress } from '../workspace/addresses';
import { PlanCard } from './PlanCard';
import styles from './plans.module.css';
import { AIMS, READY_MADE } from './readyMade';
import { StartButton } from '../session/StartButton';
import { useTask } from '../workspace/useTask';

/** A client's plans, or without a client the plans for anyone. */
export function PlanList({ client, sessions = [] }: { client?: Client; sessions?: readonly Session[] }): ReactNode {
  const { t, language } = useWords();
  const saved = useStored(() => plans.all(), []);
  const goals = useOwnGoals(client?.id);
  const plansOf = (clientId?: string): Plan[] =>
    (saved ?? []).filter((plan) => plan.clientId === clientId).sort((a, b) => a.name.localeCompare(b.name, language));
  const own = plansOf(client?.id);
  const shared = client ? plansOf() : [];

  const copy = useTask(async (name: string, { steps }: SessionPlan) => {
    const taken = own.some((plan) => plan.name === name);
    const draft = { name: taken ? t('session.plans.copyOf', { name }) : name, clientId: client?.id, steps: [...steps] };
    const plan = await plans.save(draft);
    if (plan) goTo(planAddress(plan.id, client?.id));
  });

  if (!saved || !goals) return null;
  const last = lastPlan(sessions, saved, client);
  const offersGoals = goals.length > 0 && !last?.steps.every(({ activity }) => activity === OWN);

  const card = (key: string, name: string, agenda: SessionPlan, editable = false): ReactNode => (
    <PlanCard key={key} name={name} steps={agenda.steps} client={client} goals={goals}>
      {client && <StartButton parts={[{ ...agenda, client }]} />}
      {editable && (
        <GoButton to={planAddress(key, client?.id)} icon="pencil">
          {t('session.plans.edit')}
        </GoButton>
      )}
      <Target onActivate={() => copy(agenda.planName ?? t('session.plans.untitled'), agenda)}>
        <Icon name="copy" />
        {t('session.plans.copy')}
      </Target>
      {client && !(agenda.steps.length > 0 && agenda.steps.every(isOwn)) && (
        <SendHomeButton client={client} steps={agenda.steps} />
      )}
    </PlanCard>
  );
  const savedCard = ({ id, name, steps, clientId }: Plan): ReactNode =>
    card(id, name, { planId: id, planName: name, steps }, clientId === client?.id);
  const add = (
    <Target onActivate={() => goTo(planAddress(newId(), client?.id))}>
      <Icon name="plus" />
      {t('session.plans.new')}
    </Target>
  );

  return (
    <>
      <Panel title={t(client ? 'session.plans.own' : 'session.plans.saved')} corner={add}>
        {own.length === 0 && !last && !offersGoals && (
          <Aside>{t(client ? 'session.plans.noneYet' : 'session.plans.noneSaved')}</Aside>
        )}
        <div className={styles.cards}>
          {last && card('last', t('session.plans.last'), last)}
          {offersGoals && card(OWN, t('tally.name'), { steps: [usualStep(OWN)] })}
          {own.map(savedCard)}
        </div>
      </Panel>
      {shared.length > 0 && (
        <Panel title={t('session.plans.shared')}>
          <div className={styles.cards}>{shared.map(savedCard)}</div>
        </Panel>
      )}
      <Panel title={t('session.plans.readyMade')} hint={t('session.plans.readyMadeHint')}>
        <div className={styles.cards}>
          {AIMS.map((aim) => {
            const planName = t(`session.aims.${aim}`);
            return card(aim, planName, { planName, steps: READY_MADE[aim] });
          })}
        </div>
      </Panel>
    </>
  );
}

export function SharedPlansScreen(): ReactNode {
  const { t } = useWords();
  return (
    <Desk title={t('session.plans.shared')} subtitle={t('session.plans.sharedAbout')}>
      <PlanList />
    </Desk>
  );
}
