import { useState } from 'react';

interface Typing {
  text: string;
  /** The stored value at the first key, and each value written since. */
  written: string[];
  unfinished: number;
}

export interface Typed {
  text: string;
  /** Whether the stored value has yet to catch up with the typing. */
  ahead: boolean;
  /** Shows `text` at once, while `saving` stores `stored`. */
  type(text: string, saving: Promise<unknown>, stored?: string): void;
}

/**
 * What a field that saves at every key shows. The stored value lags behind the typing and would move the caret,
 * so the typing is shown until a value arrives that this field did not write.
 */
export function useTyped(saved: string): Typed {
  const [typing, setTyping] = useState<Typing>();
  if (typing?.unfinished === 0) {
    if (!typing.written.includes(saved)) setTyping(undefined);
    else if (typing.written.length > 1 && typing.written.at(-1) === saved) setTyping({ ...typing, written: [saved] });
  }

  return {
    text: typing?.text ?? saved,
    ahead: (typing?.written.length ?? 0) > 1,
    type(text, saving, stored = text) {
      setTyping((last) => ({
        text,
        written: [...(last?.written ?? [saved]), stored],
        unfinished: (last?.unfinished ?? 0) + 1,
      }));
      void saving.finally(() => setTyping((last) => last && { ...last, unfinished: last.unfinished - 1 }));
    },
  };
}
