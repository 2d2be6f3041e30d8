/** `FULL_SWEEP=1` runs the whole of every sweep. Otherwise the largest take a fixed part, which keeps the tests short. */
export const FULL = Boolean(process.env.FULL_SWEEP);

/** Whether the case at this place in a sweep is run, where one in every `period` is enough. */
export const isSwept = (place: number, period: number): boolean => FULL || place % period === 0;
