import { useEffect, useEffectEvent, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';

/** What `read` gives, once it has. A failure goes to the error boundary, which offers another try. */
export function useRead<Result>(read: () => Promise<Result>): Result | undefined {
  const [result, setResult] = useState<Result>();
  const { showBoundary } = useErrorBoundary();
  const start = useEffectEvent(() => void read().then(setResult, showBoundary));
  useEffect(() => start(), []);
  return result;
}
