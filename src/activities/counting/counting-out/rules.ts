import { seeingHowMany } from '../../counting/seeing-how-many/rules';

export const countingOut: typeof seeingHowMany = { ...seeingHowMany, id: 'counting:counting-out' };
