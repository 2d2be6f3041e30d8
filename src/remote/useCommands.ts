import { useEffect, useRef, useState } from 'react';
import type { Command, Refusal } from './protocol';
import type { TableLink } from './useTable';

/** The screens offer only what the rules allow, so these mean that someone else was quicker, and the news shows it. */
const OVERTAKEN: readonly Refusal[] = ['stale', 'illegal', 'closed'];

/** One guest is let in at a time, so that two quick taps cannot give one free seat to both. */
const gistOf = (command: Command): string => (command.kind === 'admit' ? command.kind : JSON.stringify(command));

export interface Commands {
  /** Settles once the hub has answered. A command that is given again meanwhile is sent only once. */
  give(command: Command): Promise<Refusal | undefined>;
  /** Why the last command was refused, if that needs saying. */
  readonly refusal: Refusal | undefined;
}

/** A refusal stays until the next answer, or for `shownMs` where it hides something else. */
export function useCommands({ send }: TableLink, shownMs?: number): Commands {
  const [refused, setRefused] = useState<{ refusal: Refusal }>();
  const inHand = useRef(new Map<string, Promise<Refusal | undefined>>());

  useEffect(() => {
    if (!refused || shownMs === undefined) return;
    const timer = setTimeout(() => setRefused(undefined), shownMs);
    return () => clearTimeout(timer);
  }, [refused, shownMs]);

  function give(command: Command): Promise<Refusal | undefined> {
    const gist = gistOf(command);
    const answer =
      inHand.current.get(gist) ??
      send(command).then((refusal) => {
        inHand.current.delete(gist);
        setRefused(refusal && !OVERTAKEN.includes(refusal) ? { refusal } : undefined);
        return refusal;
      });
    inHand.current.set(gist, answer);
    return answer;
  }

  return { give, refusal: refused?.refusal };
}
