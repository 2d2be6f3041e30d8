import type { ReactNode } from 'react';
import type { Group } from '../../../storage/records/group';

/** Starts or resumes a saved group's session, without those who are marked absent today. */
export function StartGroupButton(_props: { group: Group }): ReactNode {
  return null;
}
