import type { ColorNameState } from '../../../../src/activities/colors/color-names/state';
import type { ChooseTurn } from '../../../../src/activities/contract';
import type { Phrase } from '../../../../src/words/phrase';

export default function judge({ options, models, found }: ColorNameState, { prompt }: ChooseTurn): string[] {
  const { key, values = {} } = (prompt.values?.question ?? prompt) as Phrase;
  const { color, other } = values as Record<string, { color: number }>;
  const fits = (colors: readonly number[]): boolean => {
    if (!color) return colors[0] === models[found.length].colors[0];
    return colors.includes(color.color) && (!other || colors.includes(other.color) === key.endsWith('both'));
  };
  return options.filter(({ colors }) => fits(colors)).map(({ id }) => id);
}

const STEPS = { match: 0, sort: 1, hear: 2, name: 3, both: 4, but: 5 };

/** A step for each kind of task, and within it how many colors are in play and how many are offered. */
export function difficulty({ task, options }: ColorNameState, { colors }): number {
  return 20 * STEPS[task] + colors + options.length;
}
