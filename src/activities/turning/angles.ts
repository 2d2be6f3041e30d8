/** The shorter turn from `to` to `from`, in degrees: above -180, and up to 180. */
export function turnBetween(from: number, to: number): number {
  return 180 - ((((180 - from + to) % 360) + 360) % 360);
}

/** The same heading, from 0 up to 360. */
export const headingIn360 = (angle: number): number => ((Math.round(angle) % 360) + 360) % 360;
