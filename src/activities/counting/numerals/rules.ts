import { seeingHowMany } from '../../counting/seeing-how-many/rules';

export const numerals: typeof seeingHowMany = { ...seeingHowMany, id: 'counting:numerals' };
