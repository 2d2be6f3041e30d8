import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';

/** Minutes and seconds, read afresh a few times a second. `read` gives milliseconds. */
export function Timer({ read, className }: { read(): number; className: string | undefined }): ReactNode {
  const [seconds, setSeconds] = useState(() => Math.floor(read() / 1000));
  const follow = useEffectEvent(() => setSeconds(Math.floor(read() / 1000)));
  useEffect(() => {
    const timer = setInterval(follow, 200);
    return () => clearInterval(timer);
  }, []);
  return (
    <b role="timer" className={className}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </b>
  );
}
