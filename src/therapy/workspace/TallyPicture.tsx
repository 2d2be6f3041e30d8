import type { ReactNode } from 'react';

/** Tally marks and a tick on a clipboard. It has no hen, so that it suits both looks. */
export function TallyPicture(): ReactNode {
  return (
    <svg viewBox="0 0 210 168" aria-hidden>
      <rect x={45} y={20} width={120} height={134} rx={10} fill="currentColor" />
      <rect x={55} y={34} width={100} height={110} rx={4} fill="var(--tile-face)" />
      <rect
        x={82}
        y={12}
        width={46}
        height={28}
        rx={8}
        fill="var(--accent)"
        stroke="var(--tile-outline)"
        strokeWidth={3}
      />
      <path
        d="M74 56v32M90 56v32M106 56v32M122 56v32M66 82l66-20M74 102v30M90 102v30M110 118l10 11 20-26"
        fill="none"
        stroke="var(--tile-outline)"
        strokeWidth={5}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
