import type { Activity } from '../../contract';
import { matchingCards } from '../rules';

export const visualClosure = {
  ...matchingCards,
  id: 'matching-cards:visual-closure',
  skills: ['visual-closure'],
} as Activity;
