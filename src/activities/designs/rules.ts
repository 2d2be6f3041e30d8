import type { Activity } from '../contract';
import { matchingCards } from '../matching-cards/rules';

export const designs = { ...matchingCards, id: 'designs', skills: ['spatial-relations'] } as Activity;
