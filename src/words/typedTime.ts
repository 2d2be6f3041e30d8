import { readTypedNumber, type NumberLimits, type TypedNumber } from './typedNumber';

const CLOCK = /^(\d+):([0-5]\d(?:[.,]\d+)?)$/;
const WITH_UNITS = /^(?:([\d.,]+) ?m(?:in[a-z]*)?)? ?(?:([\d.,]+) ?(?:s(?:e[cg][a-z]*)?)?)?$/;

const ANY = { min: 0, max: Infinity };

/** Reads a time as people type it, and gives its seconds: `90`, `1:30`, `5 min`, `1 min 30 s`. */
export function readTypedTime(text: string, { min, max }: NumberLimits): TypedNumber {
  const time = text.trim().toLowerCase();
  if (time === '') return { problem: 'empty' };
  const parts = time.length < 40 && (CLOCK.exec(time) ?? WITH_UNITS.exec(time));
  if (!parts) return { problem: 'notANumber' };
  const [minutes, seconds] = [readTypedNumber(parts[1] ?? '0', ANY), readTypedNumber(parts[2] ?? '0', ANY)];
  if (!('value' in minutes && 'value' in seconds)) return { problem: 'notANumber' };
  const value = Math.round((minutes.value * 60 + seconds.value) * 1000) / 1000;
  return value < min || value > max ? { problem: 'outOfRange' } : { value };
}
