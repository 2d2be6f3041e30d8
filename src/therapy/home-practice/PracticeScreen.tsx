import { lazy, startTransition, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useSettingsLayer } from '../../settings/context';
import { goTo, useAddress } from '../../ui/address';
import { Notice } from '../../ui/Notice';
import { useWords } from '../../words/useWords';
import { LockGate } from '../lock/LockGate';
import { keptPlan, keptPlans } from './family/diary';
import { PlanScreen } from './family/PlanScreen';
import { PlansScreen } from './family/PlansScreen';
import { PracticeStep } from './family/PracticeStep';
import { onlyPlan, keepPlans, type Taken } from './family/taking';
import { useMailing } from './family/useMailing';
import type { HomePlan } from './links/formats';
import { readLinks, type Received } from './links/reading';

const HandoutScreen = lazy(() => import('./handout/HandoutScreen'));
const ResultsScreen = lazy(() => import('./ResultsScreen'));

/** Keeps what came. One plan moves on to its short address, and anything more is reported beside the list of plans. */
function Arrival({ received }: { received: Received[] }): ReactNode {
  const [taken, setTaken] = useState<Taken[]>();
  useEffect(() => {
    const all = keepPlans(received);
    const only = onlyPlan(all);
    if (only) goTo(`/practice/${only.id}`, { replace: true });
    else startTransition(() => setTaken(all));
  }, [received]);
  return taken && <PlansScreen arrived={taken} />;
}

function LinkScreen({ address }: { address: string }): ReactNode {
  const { t } = useWords();
  const received = useMemo(() => readLinks(`#${address}`), [address]);
  if (received.some((one) => 'results' in one || 'sealed' in one)) {
    return (
      <LockGate>
        <ResultsScreen received={received} />
      </LockGate>
    );
  }
  const [first, another] = received;
  if (first && 'problem' in first && !another) return <Notice message={t(`practice.link.${first.problem}`)} />;
  return <Arrival received={received} />;
}

/** The plan's settings hold while it is on screen, and are never stored as the device's. */
function FamilyScreen({ plan, step }: { plan: HomePlan; step: string | undefined }): ReactNode {
  useSettingsLayer('client', plan.settings);
  useMailing(step);
  return step ? <PracticeStep key={step} plan={plan} at={Number(step) - 1} /> : <PlanScreen plan={plan} />;
}

/** Everything under `#/practice`. */
export default function PracticeScreen(): ReactNode {
  const address = useAddress();
  const [, , first = '', second] = (address.split('?')[0] ?? '').split('/');

  if (first === 'handout') {
    return (
      <LockGate>
        <HandoutScreen id={second ?? ''} />
      </LockGate>
    );
  }
  if (!/^(|plans|[0-9a-f]{20})$/.test(first)) return <LinkScreen key={address} address={address} />;
  const [only, another] = first === '' ? keptPlans() : [keptPlan(first)];
  return only && !another ? <FamilyScreen key={only.id} plan={only} step={second} /> : <PlansScreen />;
}
