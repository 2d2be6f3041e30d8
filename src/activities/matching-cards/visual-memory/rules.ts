import type { Activity } from '../../contract';
import { matchingCards } from '../rules';

export const visualMemory = {
  ...matchingCards,
  id: 'matching-cards:visual-memory',
  skills: ['visual-memory'],
} as Activity;
