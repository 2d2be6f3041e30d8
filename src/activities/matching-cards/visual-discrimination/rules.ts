import type { Activity } from '../../contract';
import { matchingCards } from '../rules';

export const visualDiscrimination = {
  ...matchingCards,
  id: 'matching-cards:visual-discrimination',
  skills: ['visual-discrimination'],
} as Activity;
