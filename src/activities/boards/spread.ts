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

/** Puts one target among the first third of the places and another among the last, so that each side has one. */
export function oneOnEachSide<T>(targets: readonly T[], others: readonly T[], random: Random): T[] {
  const [left, right] = targets;
  if (left === undefined || right === undefined) return spread(targets, others, random);
  const third = Math.max(1, Math.floor((others.length + 2) / 3));
  const mixed = random.shuffle(others);
  const [before, after] = [random.int(0, third - 1), mixed.length - random.int(0, third - 1)];
  return [...mixed.slice(0, before), left, ...mixed.slice(before, after), right, ...mixed.slice(after)];
}
