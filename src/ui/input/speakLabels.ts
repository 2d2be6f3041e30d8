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
