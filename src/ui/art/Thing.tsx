import type { ComponentProps, ReactNode } from 'react';

export type ThingName =
  'egg' | 'duck' | 'apple' | 'seed' | 'flower' | 'balloon' | 'berry' | 'star' | 'chick' | 'butterfly';

export interface ThingProps extends ComponentProps<'svg'> {
  name: ThingName;
  /** In place of its own color. */
  color?: string;
}

/** A small thing to count. It is square, and can be nested in another `<svg>` with `x`, `y`, `width` and `height`. */
export function Thing({ name, color = '#f7bc45', ...box }: ThingProps): ReactNode {
  return (
    <svg viewBox="0 0 100 100" aria-hidden data-thing={name} {...box}>
      <circle cx="50" cy="50" r="42" fill={color} stroke="#2a2119" strokeWidth="5" />
    </svg>
  );
}
