import { useEffect, useRef, useState } from 'react';
import { phrase, type Phrase } from '../../words/phrase';
import type { Command, Refusal } from '../protocol';
import type { TableLink } from '../useTable';

const SHOWN_MS = 5000;

/** The screens offer only what the rules allow, so these mean that someone else was quicker, and the news shows it. */
const OVERTAKEN: readonly Refusal[] = ['stale', 'illegal', 'closed'];

function wordsFor(refusal: Refusal): Phrase {
  const isKnown = refusal === 'tooLong' || refusal === 'notYourSeat' || refusal === 'notAllowed';
  return phrase(`remote.refused.${isKnown ? refusal : 'other'}`);
}

export interface Commands {
  /** Settles once the hub has answered. A command that is given again meanwhile is sent only once. */
  give(command: Command): Promise<Refusal | undefined>;
  /** Why the last command was refused, for a few seconds. */
  readonly refused: Phrase | undefined;
}

export function useCommands({ send }: TableLink): Commands {
  const [refused, setRefused] = useState<Phrase>();
  const last = useRef<{ written: string; answer: Promise<Refusal | undefined> }>(undefined);

  useEffect(() => {
    if (!refused) return;
    const timer = setTimeout(() => setRefused(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refused]);

  function give(command: Command): Promise<Refusal | undefined> {
    const written = JSON.stringify(command);
    if (last.current?.written === written) return last.current.answer;
    const answer: Promise<Refusal | undefined> = send(command).then((refusal) => {
      if (last.current?.answer === answer) last.current = undefined;
      setRefused(refusal && !OVERTAKEN.includes(refusal) ? wordsFor(refusal) : undefined);
      return refusal;
    });
    last.current = { written, answer };
    return answer;
  }

  return { give, refused };
}
