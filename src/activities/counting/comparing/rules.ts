import { seeingHowMany } from '../../counting/seeing-how-many/rules';

export const comparing: typeof seeingHowMany = { ...seeingHowMany, id: 'counting:comparing' };
