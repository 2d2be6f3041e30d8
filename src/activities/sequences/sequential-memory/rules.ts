import type { Activity } from '../../contract';
import { sequences } from '../rules';

export const sequentialMemory = {
  ...sequences,
  id: 'sequences:sequential-memory',
  skills: ['sequential-memory'],
} as Activity;
