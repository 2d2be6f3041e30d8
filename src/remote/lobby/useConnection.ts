import { useCallback, useEffect, useRef, useState } from 'react';
import { connect, type Connection, type Line } from '../connection';
import type { Answer, Request } from '../protocol';

interface Asking {
  readonly line: Line;
  /** There is no answer once the caller has left the screen. */
  ask<Kind extends Request['kind']>(request: Request & { kind: Kind }): Promise<Answer<Kind> | undefined>;
}

/** A line to the hub for a screen that watches no table. */
export function useConnection(): Asking {
  const [line, setLine] = useState<Line>('connecting');
  const connection = useRef<Connection>(undefined);
  useEffect(() => {
    const made = connect({ line: setLine });
    connection.current = made;
    return () => {
      connection.current = undefined;
      made.close();
    };
  }, []);

  const ask = useCallback(async <Kind extends Request['kind']>(request: Request & { kind: Kind }) => {
    const asked = connection.current;
    const answer = await asked?.ask<Kind>(request);
    return connection.current === asked ? answer : undefined;
  }, []);
  return { line, ask };
}
