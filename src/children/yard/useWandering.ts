import { startTransition, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { freshSeed } from '../../storage/id';
import { seededRandom } from '../../tiles/random';
import type { Mood } from '../../ui/art/Hen';
import { distance, distanceToBox, pointOf, type Point } from '../../ui/input/geometry';
import type { Site } from './places';

const WHIM_MS = 1100;
/** A finger is near within this many pixels, and is waited for this long after it has gone. */
const NEAR = 48;
const WARY_MS = 2000;
/** How far a hen goes from her own perch, in her own lengths. */
const RANGE = 2.4;

/** What each hen likes to do when she stops. Hazel is always ready for a snack, and Olive for a nap. */
const HABITS: Partial<Record<number, readonly Mood[]>> = {
  2: ['peck', 'peck', 'peck', 'idle'],
  4: ['happy', 'idle', 'peck'],
  5: ['sleep', 'sleep', 'idle'],
  6: ['talk', 'idle', 'peck'],
};
const USUAL: readonly Mood[] = ['idle', 'idle', 'peck'];

export interface Whim {
  /** The perch that she strayed from. Once she has another, the whim is over. */
  readonly home: Site;
  readonly perch: Site;
  readonly mood: Mood;
}

/** The hens that a finger is near, or that have the focus. */
export function useWary(): readonly number[] {
  const [wary, setWary] = useState<readonly number[]>([]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    let pointer: Point | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let lookedAt = -Infinity;
    const look = (): void => {
      const hens = [...document.querySelectorAll<HTMLElement>('[data-hen]')]
        .filter(
          (hen) =>
            hen.contains(document.activeElement) ||
            (pointer && distanceToBox(pointer, hen.getBoundingClientRect()) < NEAR),
        )
        .map(({ dataset }) => Number(dataset.hen));
      startTransition(() => setWary((last) => (last.join() === hens.join() ? last : hens)));
    };
    const follow = (event: PointerEvent): void => {
      pointer = pointOf(event);
      if (event.type === 'pointermove' && event.timeStamp - lookedAt < 60) return;
      lookedAt = event.timeStamp;
      look();
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (event.pointerType !== 'mouse') pointer = undefined;
        look();
      }, WARY_MS);
    };
    const options = { capture: true, signal: listening.signal };
    for (const type of ['pointerdown', 'pointermove'] as const) window.addEventListener(type, follow, options);
    window.addEventListener('focusin', look, options);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return wary;
}

/** Now and then, one of the hens who are `free` strolls to an empty perch nearby, or finds something else to do. */
export function useWandering(
  homes: ReadonlyMap<number, Site>,
  perches: readonly Site[],
  free: readonly number[],
): (hen: number) => Whim | undefined {
  const [random] = useState(() => seededRandom(freshSeed()));
  const [whims, setWhims] = useState<Partial<Record<number, Whim>>>({});
  const isSame = (a: Site | undefined, b: Site): boolean => a?.place === b.place && distance(a, b) === 0;
  const isHome = (perch: Site): boolean => [...homes.values()].some((home) => isSame(home, perch));
  const whimOf = (hen: number): Whim | undefined => {
    const whim = whims[hen];
    const holds = whim && isSame(homes.get(hen), whim.home) && (isSame(whim.home, whim.perch) || !isHome(whim.perch));
    return holds ? whim : undefined;
  };

  const stir = useEffectEvent(() => {
    // A small flock is stirred less often, so that each hen has time to arrive.
    const hen = free[random.int(0, Math.max(3, free.length - 1))];
    const home = hen === undefined ? undefined : homes.get(hen);
    if (hen === undefined || !home) return;
    const isTaken = (perch: Site): boolean =>
      isHome(perch) || [...homes.keys()].some((one) => isSame(whimOf(one)?.perch, perch));
    const near = perches.filter((perch) => !isTaken(perch) && distance(perch, home) < RANGE * home.width);
    setWhims({
      ...whims,
      [hen]: { home, perch: random.pick([home, ...near]), mood: random.pick(HABITS[hen] ?? USUAL) },
    });
  });
  const stirs = free.length > 0;
  useEffect(() => {
    if (!stirs) return;
    const timer = setInterval(stir, WHIM_MS);
    return () => clearInterval(timer);
  }, [stirs]);
  return whimOf;
}
