import { outcomesOf } from '../../session/ownTally';
import type { Item } from '../../storage/item';
import { ASSISTANCE, MEASURES, type OwnMeasure, type OwnValue } from '../../storage/measures';
import { tallyItems } from '../../storage/tally';
import { readTypedNumber, type NumberLimits } from '../../words/typedNumber';
import { totalsOf } from '../measures/totals';
import type { Trials, TypedScore } from './typedSession';

export const MOST_TRIALS = 200;
export const MOST_COUNT = MEASURES['own-count'].criterion.max;
export const MOST_SECONDS = MEASURES['own-time'].criterion.max;

export type Problem =
  'minutes' | 'trials' | 'percent' | 'outOf' | 'overWhole' | 'notAddingUp' | 'trialCount' | OwnValue;

/** What some boxes say: a value, nothing at all, or what is wrong and in which box. */
export type Read<Value> = { value: Value | undefined } | { problem: Problem; box: number };

const FRACTION = /^\s*(\d+)\s*(?:\/|of|out of|de)\s*(\d+)\s*$/i;
const CLOCK = /^(?:(\d+):(?=\d\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)$/;
const WITH_UNITS = /^(?:([\d.,]+) ?m(?:in[a-z]*)?\.? ?)?(?:([\d.,]+) ?(?:s(?:e[cg][a-z]*)?\.?)?)?$/;

const isBlank = (text: string): boolean => text.trim() === '';

/** A percentage is refused, since 70% is not 70 trials, minutes or seconds. */
function numberIn(text: string, limits: NumberLimits): number | undefined {
  const typed = readTypedNumber(text, limits);
  return 'value' in typed && !text.includes('%') ? typed.value : undefined;
}

const wholeIn = (text: string, max: number): number | undefined => numberIn(text, { min: 0, max, whole: true });

/** Whether a text gives the number of trials too, as `7/10` does. */
export const isFraction = (text: string): boolean => FRACTION.test(text);

/** The boxes are right, cued and missed. With `7/10` in the first, the trials that were not right or cued were missed. */
export function readTrials(texts: readonly string[]): Read<Trials> {
  if (texts.every(isBlank)) return { value: undefined };
  const [first = '', second = '', third = ''] = texts;
  const [, part = first, whole] = FRACTION.exec(first) ?? [];
  const counts = [part, second, third].map((text) => (isBlank(text) ? 0 : wholeIn(text, Infinity)));
  const [right, cued, typedMissed] = counts;
  if (right === undefined || cued === undefined || typedMissed === undefined) {
    const box = counts.indexOf(undefined);
    return { problem: texts[box]?.includes('%') ? 'percent' : 'trials', box };
  }
  // Alone, the 7 of a paper's 7/10 or the 70 of its 70% would be a perfect score.
  if (whole === undefined && isBlank(second) && isBlank(third)) return { problem: 'outOf', box: 2 };
  const total = whole === undefined ? right + cued + typedMissed : Number(whole);
  const missed = total - right - cued;
  if (total < 1 || total > MOST_TRIALS) return { problem: 'trialCount', box: 0 };
  if (missed < 0) return { problem: 'overWhole', box: right > total ? 0 : 1 };
  return isBlank(third) || missed === typedMissed
    ? { value: { right, cued, missed } }
    : { problem: 'notAddingUp', box: 2 };
}

/** `45`, `1:30`, `1:02:30`, `2 min` or `1m 30s`. */
function secondsIn(text: string): number | undefined {
  const tidy = text.trim().toLowerCase().replace(/\s+/g, ' ').replace(/^:/, '0:');
  const clock = CLOCK.exec(tidy);
  const parts = clock ? clock.slice(1) : [undefined, ...(WITH_UNITS.exec(tidy)?.slice(1) ?? ['?'])];
  const seconds = parts.reduce((sum, part = '0') => sum * 60 + (numberIn(part, { min: 0, max: Infinity }) ?? NaN), 0);
  return seconds <= MOST_SECONDS ? Math.round(seconds * 100) / 100 : undefined;
}

export function readScore(measure: OwnMeasure, texts: readonly string[]): Read<TypedScore> {
  if (measure === 'accuracy') return readTrials(texts);
  const [text = ''] = texts;
  if (isBlank(text)) return { value: undefined };
  const most = measure === 'own-count' ? MOST_COUNT : ASSISTANCE.length - 1;
  const value = measure === 'own-time' ? secondsIn(text) : wholeIn(text, most);
  return value === undefined ? { problem: measure, box: 0 } : { value: { measure, value } };
}

export function readMinutes(text: string, most: number): Read<number> {
  if (isBlank(text)) return { value: undefined };
  const value = wholeIn(text.replace(/m(in[a-z]*)?\.?\s*$/i, ''), most);
  return value === undefined ? { problem: 'minutes', box: 0 } : { value };
}

function clockOf(time: number): string {
  const seconds = Math.round((time % 60) * 100) / 100;
  return time < 60 ? String(seconds) : `${Math.floor(time / 60)}:${seconds < 10 ? '0' : ''}${seconds}`;
}

/** What the boxes hold for a score. */
export function textsOf(measure: OwnMeasure, score: TypedScore | undefined): string[] {
  if (!score) return measure === 'accuracy' ? ['', '', ''] : [''];
  if (!('measure' in score)) return [score.right, score.cued, score.missed].map(String);
  return [measure === 'own-time' ? clockOf(score.value) : String(score.value)];
}

/** The score that one goal's items come to, with any corrections. */
export function scoreOf(measure: OwnMeasure, items: readonly Item[]): TypedScore | undefined {
  if (measure !== 'accuracy') {
    const value = totalsOf(tallyItems(items)).values[measure]?.value;
    return typeof value === 'number' ? { measure, value } : undefined;
  }
  const trials = outcomesOf(items);
  return trialsIn(trials) > 0 ? trials : undefined;
}

export const trialsIn = ({ right, cued, missed }: Trials): number => right + cued + missed;
