import type { ReactNode } from 'react';

/** The therapist's name and credentials under a line to sign, and a line for the date. */
export function Signature(): ReactNode {
  return null;
}

/** Where she types her name and credentials. It is on the screen only. */
export function SignerFields(): ReactNode {
  return null;
}
