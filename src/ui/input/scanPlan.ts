/** A target, or a group that is entered by picking it. */
export type Stop<Target> = Target | Stop<Target>[];

/** Where the highlight is: an index at each depth. */
export type Path = readonly number[];

const MOST_STOPS = 8;
const MOST_LOOSE = 3;

function grouped<Target>(targets: readonly Target[]): Stop<Target>[] {
  if (targets.length <= MOST_STOPS) return [...targets];
  const count = Math.min(MOST_STOPS, Math.round(Math.sqrt(targets.length)));
  // The larger groups come first, where they cost the fewest steps.
  const edge = (index: number): number =>
    index * Math.floor(targets.length / count) + Math.min(index, targets.length % count);
  return Array.from({ length: count }, (_, index) => grouped(targets.slice(edge(index), edge(index + 1))));
}

/** The first part that has targets is the task at hand. Each later part, such as the controls, is a group unless small. */
export function planScan<Target>(...parts: (readonly Target[])[]): Stop<Target>[] {
  return parts
    .filter((part) => part.length > 0)
    .flatMap((part, index) => (index === 0 || part.length <= MOST_LOOSE ? grouped(part) : [grouped(part)]));
}

export function stopAt<Target>(plan: Stop<Target>[], path: Path): Stop<Target> | undefined {
  return path.reduce<Stop<Target> | undefined>((stop, index) => (Array.isArray(stop) ? stop[index] : undefined), plan);
}

export function targetsOf<Target>(stop: Stop<Target> | undefined): Target[] {
  return stop === undefined ? [] : Array.isArray(stop) ? stop.flatMap((inner) => targetsOf<Target>(inner)) : [stop];
}

/** Past the end of a group the highlight is on the whole group again, so a wrong group is no trap. */
export function stepFrom<Target>(plan: Stop<Target>[], path: Path): Path {
  const parent = path.slice(0, -1);
  const next = [...parent, (path.at(-1) ?? -1) + 1];
  if (stopAt(plan, next) !== undefined) return next;
  return parent.length > 0 ? parent : [0];
}

export function pathTo<Target>(plan: Stop<Target>[], target: Target): Path | undefined {
  const index = plan.findIndex((stop) => targetsOf(stop).includes(target));
  const stop = plan[index];
  if (stop === undefined) return undefined;
  return Array.isArray(stop) ? [index, ...(pathTo(stop, target) ?? [])] : [index];
}

/** The stops of one loop that goes through its longest group on the way. */
export function stopsInLoop<Target>(plan: Stop<Target>[]): number {
  return plan.length + Math.max(0, ...plan.map((stop) => (Array.isArray(stop) ? stopsInLoop(stop) : 0)));
}
