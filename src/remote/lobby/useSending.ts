import { useRef, useState } from 'react';
import type { Command, Refusal } from '../protocol';
import type { TableLink } from '../useTable';

interface Sending {
  readonly refusal: Refusal | undefined;
  /** Gives whether the command was carried out. */
  send(command: Command): Promise<boolean>;
}

/** Sends one command at a time, so that two quick taps cannot give one free seat to two guests. */
export function useSending(table: TableLink): Sending {
  const [refusal, setRefusal] = useState<Refusal>();
  const inHand = useRef(false);

  async function send(command: Command): Promise<boolean> {
    if (inHand.current) return false;
    inHand.current = true;
    const refused = await table.send(command);
    inHand.current = false;
    // The screen shows already what made a command stale.
    setRefusal(refused === 'stale' ? undefined : refused);
    return !refused;
  }
  return { refusal, send };
}
