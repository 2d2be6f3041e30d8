import type { TopplingState } from '../../../src/activities/toppling/state';
import { buttonToward } from '../physics/playing';

export const tilesOn = ({ pile, row }: TopplingState) => [...pile, ...row.map(({ tile }) => tile)];

export default function judge({ phase, dials, hand, spots }: TopplingState): string[] | undefined {
  if (phase === 'ready') return ['push'];
  return phase === 'holding' && !dials.free ? [buttonToward(hand.x, Math.min(...spots))] : undefined;
}
