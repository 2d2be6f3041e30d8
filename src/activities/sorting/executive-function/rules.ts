import type { Activity } from '../../contract';
import { sorting } from '../rules';

export const executiveFunction = {
  ...sorting,
  id: 'sorting:executive-function',
  skills: ['executive-function'],
} as Activity;
