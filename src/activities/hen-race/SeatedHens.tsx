import { createContext } from 'react';

/** The chicken of each player who has taken a seat, where the race was begun with the device's own players. */
export const SeatedHens = createContext<readonly (number | undefined)[]>([]);
