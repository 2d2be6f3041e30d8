import type { Random } from '../../tiles/random';

/** Mixes targets among the others, for places that run from left to right, with as many on each side as can be. */
export function spread<T>(targets: readonly T[], others: readonly T[], random: Random): T[] {
  const all = [...targets, ...others];
  const middle = (all.length - 1) / 2;
  for (;;) {
    const order = random.shuffle([...all.keys()]);
    const lean = targets.reduce((sum, _, target) => sum + Math.sign(order.indexOf(target) - middle), 0);
    if (Math.abs(lean) <= 1) return order.map((at) => all[at] as T);
  }
}
