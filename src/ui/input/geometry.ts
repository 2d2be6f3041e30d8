export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

export const centerOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** How far a point lies outside a box: 0 when it is inside. */
export function distanceToBox({ x, y }: Point, box: Box): number {
  return Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height));
}

export function sharedArea(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** The one that costs least, leaving out those that cost Infinity. */
export function cheapest<Thing>(things: readonly Thing[], cost: (thing: Thing) => number): Thing | undefined {
  const costs = things.map(cost);
  const least = Math.min(...costs);
  return least === Infinity ? undefined : things[costs.indexOf(least)];
}

/** Row by row from the top, and each row from the left. */
export function inReadingOrder<Thing>(things: readonly Thing[], boxOf: (thing: Thing) => Box): Thing[] {
  const placed = things.map((thing) => {
    const box = boxOf(thing);
    return { thing, ...centerOf(box), reach: Math.min(box.width, box.height) * 0.75 };
  });
  const rows: (typeof placed)[] = [];
  for (const one of placed.sort((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row?.[0] && one.y - row[0].y <= Math.min(one.reach, row[0].reach)) row.push(one);
    else rows.push([one]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.x - b.x).map(({ thing }) => thing));
}
