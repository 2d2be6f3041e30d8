import { useEffect, useRef, type ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { findActivity } from '../../activities/catalog';
import { nearestLevel } from '../../activities/run/grade';
import type { Client } from '../../storage/records/client';
import type { PlanStep } from '../../storage/records/plan';
import { goTo, readQuery } from '../../ui/address';
import { plansAddress } from '../workspace/addresses';
import { asksToFind } from '../../session/freePlay';
import { findingStep, stepAt, usualStep } from '../../session/steps';
import { goToSession, resumeOrRepeat, tryToBegin } from './starting';

function linkedStep(id: string, query: URLSearchParams, client: Client): PlanStep {
  const [activity, level] = [findActivity(id), query.get('level')];
  if (activity && asksToFind(activity, query)) return findingStep(id);
  const medium = query.get('medium') === 'tiles' ? 'tiles' : 'screen';
  if (activity && level) return stepAt(activity, nearestLevel(activity, Number(level)), medium);
  return usualStep(id, client, medium);
}

function start(client: Client, query: URLSearchParams): Promise<boolean> {
  const activity = query.get('activity');
  if (!activity) return resumeOrRepeat(client);
  return tryToBegin({ client, steps: [linkedStep(activity, query, client)] });
}

/** Leads straight on: to the client's session, or to their plans if there is nothing to start. */
export function StartScreen({ client }: { client: Client }): ReactNode {
  const { showBoundary } = useErrorBoundary();
  const begun = useRef(false);
  useEffect(() => {
    if (begun.current) return;
    begun.current = true;
    void start(client, readQuery()).then(
      (started) => (started ? goToSession({ replace: true }) : goTo(plansAddress(client.id), { replace: true })),
      showBoundary,
    );
  }, [client, showBoundary]);
  return null;
}
