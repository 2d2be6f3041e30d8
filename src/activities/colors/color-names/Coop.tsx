import type { ReactNode } from 'react';
import { INK } from '../../pictures/parts';

/** A painted coop, in a drawing of 100 by 100. */
export function Coop({ color }: { color: string }): ReactNode {
  return (
    <g stroke={INK} strokeWidth="1.8" strokeLinejoin="round" strokeLinecap="round">
      <path d="M21 86v10h6V86m46 0v10h6V86" fill="#ad7f47" />
      <path d="M14 38 50 11l36 27v50H14z" fill={color} />
      <path d="M14 50h72M14 63h72M14 76h72" strokeOpacity=".2" />
      <path d="M5 37 50 3l45 34-6 7-39-29-39 29z" fill="#fffcf4" />
      <path d="M38 88V74c0-15 24-15 24 0v14z" fill="#4a3424" />
    </g>
  );
}
