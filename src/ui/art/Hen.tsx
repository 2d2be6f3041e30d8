import type { ComponentProps, ReactNode } from 'react';
import { Chicken } from './Chicken';

export type Mood = 'idle' | 'walk' | 'peck' | 'happy' | 'puzzled' | 'talk' | 'sleep';

export interface HenProps extends ComponentProps<'svg'> {
  hen: number;
  mood?: Mood;
  /** She faces right unless this is set. */
  left?: boolean;
  /** How many of her gifts she wears, from 0 to 3. */
  gifts?: number;
}

/** A chicken who moves, each in her own way. She is square, and holds a pose where there is no motion. */
export function Hen({ hen, mood = 'idle', left: _left, gifts: _gifts, ...box }: HenProps): ReactNode {
  return <Chicken hen={hen} data-mood={mood} {...box} />;
}
