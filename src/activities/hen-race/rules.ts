import { seeingHowMany } from '../counting/seeing-how-many/rules';

export const henRace: typeof seeingHowMany = { ...seeingHowMany, id: 'hen-race' };
