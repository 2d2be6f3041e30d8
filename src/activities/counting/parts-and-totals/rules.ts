import { seeingHowMany } from '../../counting/seeing-how-many/rules';

export const partsAndTotals: typeof seeingHowMany = { ...seeingHowMany, id: 'counting:parts-and-totals' };
