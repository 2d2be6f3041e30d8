import { FOX, HENS } from '../../../src/game/match/hens';
import { presetRules, type Rules } from '../../../src/game/rules/houseRules';
import type { TablePlan } from '../../../src/remote/protocol';

/** A plan from a word for each seat: `here`, `remote`, `fox` or a kind of hen. */
export function planOf(seats: string, rules: Partial<Rules> = {}): TablePlan {
  const kinds = seats.split(' ');
  return {
    rules: { ...presetRules(kinds.length > 4 ? 'big' : 'quick', kinds.length), rounds: 2, ...rules },
    pace: 'instant',
    seats: kinds.map((kind, seat) => ({
      name: kind === 'here' ? `Hortensia${seat}` : '',
      hen: kind === 'fox' ? FOX : HENS[seat],
      supports: {},
      ...(kind === 'remote' ? { remote: true } : kind !== 'here' && { bot: kind === 'fox' ? 'steady' : kind }),
    })),
  };
}
