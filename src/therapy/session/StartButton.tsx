import { useState, type ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Client } from '../../storage/records/client';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { begin, goToSession, type SessionPlan } from './starting';
import { canPlay } from '../../session/steps';

/** Starts a session for one client or several, and only one however often it is tapped. */
export function StartButton({ parts }: { parts: readonly (SessionPlan & { client: Client })[] }): ReactNode {
  const { t } = useWords();
  const { showBoundary } = useErrorBoundary();
  const [starting, setStarting] = useState(false);
  const ready = parts.length > 0 && parts.every(({ steps, client }) => steps.some((step) => canPlay(step, client)));
  return (
    <Target
      look="accent"
      disabled={starting || !ready}
      onActivate={() => {
        setStarting(true);
        void begin(parts).then(() => goToSession(), showBoundary);
      }}
    >
      <Icon name="play" />
      {t('session.start')}
    </Target>
  );
}
