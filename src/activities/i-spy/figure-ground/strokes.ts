import type { Pose } from '../../../tiles/overlap';

// Hundreds of marks are drawn as a few paths, with no transforms for the browser to sort at every tap.

/** Writes a point of a mark that lies at `pose`. */
function pointsAt({ x, y, angle }: Pose): (along: number, aside: number) => string {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return (along, aside) =>
    `${(x + along * cos - aside * sin).toFixed(3)} ${(y + along * sin + aside * cos).toFixed(3)}`;
}

export function outlinePath(pose: Pose): string {
  const at = pointsAt(pose);
  const [end, edge, round] = [0.99, 0.49, 0.14];
  const arc = `A${round} ${round} 0 0 1 `;
  return [
    `M${at(round - end, -edge)}`,
    `L${at(end - round, -edge)}${arc}${at(end, round - edge)}`,
    `L${at(end, edge - round)}${arc}${at(end - round, edge)}`,
    `L${at(round - end, edge)}${arc}${at(-end, edge - round)}`,
    `L${at(-end, round - edge)}${arc}${at(round - end, -edge)}z`,
  ].join('');
}

export function barPath(pose: Pose): string {
  const at = pointsAt(pose);
  return `M${at(0, -0.39)}L${at(0, 0.39)}`;
}

/** Its place among the straws gives each its own length and bend. */
export function strawPath(pose: Pose, index: number): string {
  const at = pointsAt(pose);
  const [reach, bend] = [0.45 + (index % 5) * 0.08, ((index % 7) - 3) * 0.05];
  return `M${at(-reach, 0)}Q${at(0, bend)} ${at(reach, 0)}`;
}
