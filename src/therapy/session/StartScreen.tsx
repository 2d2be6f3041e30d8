import { useEffect, useRef, type ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Client } from '../../storage/records/client';
import { goTo, readQuery } from '../../ui/address';
import { plansAddress } from '../workspace/addresses';
import { canPlay, usualStep } from '../../session/steps';
import { begin, goToSession, resumeOrRepeat } from './starting';

async function start(client: Client, query: URLSearchParams): Promise<boolean> {
  const activity = query.get('activity');
  if (!activity) return resumeOrRepeat(client);
  const step = usualStep(activity, client, query.get('medium') === 'tiles' ? 'tiles' : 'screen');
  if (!canPlay(step, client)) return false;
  await begin([{ client, steps: [step] }]);
  return true;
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
