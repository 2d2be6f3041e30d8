import type { Activity } from '../../contract';
import { counting } from '../rules';

export const mentalMath = { ...counting, id: 'counting:mental-math', skills: ['mental-math'] } as Activity;
