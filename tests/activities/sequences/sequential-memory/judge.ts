import type { ChooseTurn } from '../../../../src/activities/contract';
import type { SpanDials } from '../../../../src/activities/sequences/sequential-memory/levels';
import type { SpanState } from '../../../../src/activities/sequences/sequential-memory/rules';

export const tilesOn = ({ tray }: SpanState): { id: string }[] => tray.map((number) => ({ id: `${number}` }));

export default function judge({ stage, sequence, given }: SpanState, turn: ChooseTurn): string[] {
  if (stage === 'ready') return [...turn.choices];
  const next = sequence.at(turn.prompt.key.endsWith('backward') ? -1 - given.length : given.length);
  return turn.choices.filter((id) => id.split('-').every((half) => Number(half) === next));
}

/**
 * The bits in the first sequence: its length times the bits of one pick from the tray. Backwards counts half as much
 * again, no color a fifth more, and a quicker look by the fourth root of the tiles shown a second.
 */
export function difficulty({ sequence, tray }: SpanState, { order, colored, glance }: SpanDials): number {
  const bits = sequence.length * Math.log2(tray.length);
  return bits * (order === 'backward' ? 1.5 : 1) * (colored ? 1 : 1.2) * (1000 / glance) ** 0.25;
}
