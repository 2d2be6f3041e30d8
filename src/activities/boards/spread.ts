import type { Random } from '../../tiles/random';

/** Mixes targets among the others, for places that run from left to right, with as many on each side as can be. */
export function spread<T>(targets: readonly T[], others: readonly T[], random: Random): T[] {
  const all = [...targets, ...others];
  const middle = (all.length - 1) / 2;
  for (;;) {
    const mixed = random.shuffle(all);
    const lean = targets.reduce((sum, target) => sum + Math.sign(mixed.indexOf(target) - middle), 0);
    if (Math.abs(lean) <= 1) return mixed;
  }
}
