import { seeingHowMany } from '../../counting/seeing-how-many/rules';

export const colorNames: typeof seeingHowMany = { ...seeingHowMany, id: 'colors:color-names' };
