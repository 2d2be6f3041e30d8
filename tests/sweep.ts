/** `FULL_SWEEP=1` runs the whole of every sweep. Otherwise the largest take a fixed part, which keeps the tests short. */
export const FULL = Boolean(process.env.FULL_SWEEP);

/** Whether the case at this place in a sweep is run, where one in every `period` is enough. */
export const isSwept = (place: number, period: number): boolean => FULL || place % period === 0;

/** The cases of a sweep that are always run, and those that only a full one adds. */
export const swept = <Case>(always: readonly Case[], more: readonly Case[]): readonly Case[] =>
  FULL ? [...always, ...more] : always;
