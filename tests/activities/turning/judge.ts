import type { ChooseTurn } from '../../../src/activities/contract';
import type { TurningState } from '../../../src/activities/turning/rules';

const radians = (degrees: number) => (degrees * Math.PI) / 180;
const sameWay = (a: number, b: number) => Math.cos(radians(a - b)) > 0.999999;

export const tilesOn = (state: TurningState) => [state.tile];

export default function judge(state: TurningState, turn: ChooseTurn): string[] | undefined {
  if (state.task === 'predict') {
    const asked = { right: 90, half: 180, left: -90 }[turn.prompt.key.split('.').at(-1)!]!;
    return turn.choices.filter((id) => sameWay(Number(id.slice('at-'.length)), state.model + asked));
  }
  if (sameWay(state.angle, state.model)) return ['drop'];
  // From half a turn away, either way is as short.
  if (sameWay(state.angle, state.model + 180)) return undefined;
  return [Math.sin(radians(state.model - state.angle)) > 0 ? 'right' : 'left'];
}
