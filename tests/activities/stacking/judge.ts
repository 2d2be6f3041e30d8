import type { StackingState } from '../../../src/activities/stacking/state';
import { buttonToward } from '../physics/playing';

export const tilesOn = ({ pile, tower }: StackingState) => [...pile, ...tower.map(({ tile }) => tile)];

export default function judge({ phase, dials, hand, tower }: StackingState): string[] | undefined {
  return phase === 'holding' && !dials.free ? [buttonToward(hand.x, tower.at(-1)?.x ?? 0)] : undefined;
}
