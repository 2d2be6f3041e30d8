import type { ErrorKind } from '../../../storage/item';
import { countOf, flippedAcross, flippedDown, HALVES, turnedRound, type Face, type Pattern } from './patterns';

function errorInHalf(wanted: Pattern, picked: Pattern): ErrorKind {
  const more = Math.abs(countOf(wanted) - countOf(picked));
  if (more > 0) return more === 1 ? 'one-pip-off' : 'one-half-right';
  if (countOf(wanted ^ picked) === 2) return 'pip-out-of-place';
  if (picked === flippedAcross(wanted) || picked === flippedDown(wanted)) return 'mirrored';
  return picked === turnedRound(wanted) ? 'wrong-way-round' : 'one-half-right';
}

/** What was overlooked in taking one face for another. */
export function errorKind(wanted: Face, picked: Face): ErrorKind {
  const differing = HALVES.filter((half) => wanted[half] !== picked[half]);
  const [first = 'other', second] = differing.map((half) => errorInHalf(wanted[half], picked[half]));
  if (second === undefined) return first;
  if (first === second && (first === 'mirrored' || first === 'pip-out-of-place')) return first;
  return wanted.some((pattern) => picked.includes(pattern)) ? 'one-half-right' : 'other';
}
