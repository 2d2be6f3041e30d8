import { useEffect, useState } from 'react';
import { addressForOthers, useHub } from './hubInfo';

const PATIENCE_MS = 3000;

/** Where links for other devices start. A first visit gets nothing until the host has answered, or has taken too long. */
export function useAddressForOthers(): string | undefined {
  const hub = useHub();
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (typeof hub === 'object') return addressForOthers(hub);
  return hub || waited ? addressForOthers() : undefined;
}
