import { useEffect, useState } from 'react';

/** A reload or a hiccup is over sooner than this, and is not worth a word. */
const MOMENT_MS = 1500;

/** The value, once it has stayed the same for a moment. */
export function useLasting<Value>(value: Value | undefined): Value | undefined {
  const [lasting, setLasting] = useState<Value>();
  useEffect(() => {
    const timer = setTimeout(() => setLasting(value), MOMENT_MS);
    return () => {
      clearTimeout(timer);
      setLasting(undefined);
    };
  }, [value]);
  return lasting === value ? value : undefined;
}
