import type { Activity } from '../../contract';
import { matchingCards } from '../rules';

export const formConstancy = {
  ...matchingCards,
  id: 'matching-cards:form-constancy',
  skills: ['form-constancy'],
} as Activity;
