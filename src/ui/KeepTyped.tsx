import { useEffect, useState, type ReactNode } from 'react';
import { askBeforeLeaving, goTo } from './address';
import { useBack } from './back';
import { DiscardQuestion } from './Dialog';
import { goBackPastViews } from './history';
import { useAskBeforeUnload } from './useAskBeforeUnload';

/**
 * For a form that is a page. While `when` holds, the browser's Back, a reload and every button that uses `leaveFor` ask
 * before they leave it.
 */
export function KeepTyped({ when }: { when: boolean }): ReactNode {
  const [asked, setAsked] = useState<{ leave(): void }>();
  useBack(() => setAsked({ leave: () => goBackPastViews() || goTo('/', { replace: true }) }), when);
  useEffect(() => (when ? askBeforeLeaving((leave) => setAsked({ leave })) : undefined), [when]);
  useAskBeforeUnload(() => when);

  if (!asked) return null;
  const close = (): void => setAsked(undefined);
  return (
    <DiscardQuestion
      onKeep={close}
      onDiscard={() => {
        close();
        asked.leave();
      }}
    />
  );
}
