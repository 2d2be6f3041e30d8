import { sayLabel } from '../sound/speech';
import type { Layer } from './layer';
import { labelOf } from './targets';

/** A group is named by its first and last targets. */
export function groupLabel(targets: readonly Element[]): string {
  const ends = targets.length > 2 ? [targets[0], targets.at(-1)] : targets;
  return ends.flatMap((target) => (target ? [labelOf(target)] : [])).join('… ');
}

export function speakLabels(layer: Layer, targets: readonly Element[]): void {
  if (layer.settings().spokenLabels === 'on' && targets.length > 0) sayLabel(groupLabel(targets));
}

const wordsOf = (targets: Iterable<HTMLElement>): string[] => [...targets].flatMap(({ dataset }) => dataset.says ?? []);

/** The answers that are words, among the targets that the scan is on. */
export const wordsInFrame = (): string[] => wordsOf(document.querySelectorAll<HTMLElement>('[aria-current="true"]'));

/** An answer that is a word is said as the scan comes to it, so that what is heard is what a press would pick. */
export function speakFrame(layer: Layer, lit: readonly HTMLElement[]): void {
  const words = wordsOf(lit);
  if (words.length > 0) sayLabel(words.join(', '));
  else speakLabels(layer, lit);
}
