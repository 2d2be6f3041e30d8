import { createHash } from 'node:crypto';

/** What the hub keeps in place of a token. Devices work out the same value for a caseload's ring. */
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex').slice(0, 32);
