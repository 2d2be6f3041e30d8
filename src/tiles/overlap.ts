/** Where a 2 × 1 tile lies: its center in half widths, and its heading in degrees. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

/** The shortest move of `b` that takes it clear of `a`, by separating axes; none if they are `gap` apart. */
export function separation(a: Pose, b: Pose, gap = 0): { x: number; y: number; depth: number } | undefined {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  if (dx * dx + dy * dy > (2.24 + 2 * gap) ** 2) return undefined;

  const turnA = (a.angle * Math.PI) / 180;
  const turnB = (b.angle * Math.PI) / 180;
  const cos = Math.abs(Math.cos(turnA - turnB));
  const sin = Math.abs(Math.sin(turnA - turnB));
  let best = { x: 0, y: 0, depth: Infinity };
  for (let axis = 0; axis < 4; axis++) {
    const across = axis % 2 === 1;
    const turn = (axis < 2 ? turnA : turnB) + (across ? Math.PI / 2 : 0);
    const [x, y] = [Math.cos(turn), Math.sin(turn)];
    const distance = dx * x + dy * y;
    const reach = across ? 0.5 + sin + cos / 2 : 1 + cos + sin / 2;
    const depth = reach + gap - Math.abs(distance);
    if (depth <= 1e-9) return undefined;
    const push = distance < 0 ? -depth : depth;
    if (depth < best.depth) best = { x: x * push, y: y * push, depth };
  }
  return best;
}

/** Half the width and height of the upright box around a tile. */
export function halfExtent(angle: number): { x: number; y: number } {
  const cos = Math.abs(Math.cos((angle * Math.PI) / 180));
  const sin = Math.abs(Math.sin((angle * Math.PI) / 180));
  return { x: cos + sin / 2, y: sin + cos / 2 };
}
