import { seeingHowMany } from '../../counting/seeing-how-many/rules';

export const firstGame: typeof seeingHowMany = { ...seeingHowMany, id: 'long-line:first-game' };
