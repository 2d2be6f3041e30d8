import type { ComponentProps, ReactNode } from 'react';

const STARS = [
  [90, 150],
  [210, 330],
  [300, 210],
  [60, 420],
  [250, 100],
  [900, 150],
  [880, 360],
  [1110, 330],
  [1040, 90],
  [400, 400],
  [790, 270],
] as const;

/** An evening sky over the hills, which fills a box of any shape. */
export function Dusk({ className }: { className?: string }): ReactNode {
  return (
    <svg className={className} viewBox="0 0 1180 820" preserveAspectRatio="xMidYMax slice" aria-hidden>
      <linearGradient id="dusk" x2="0" y2="1">
        <stop stopColor="#23285c" />
        <stop offset=".45" stopColor="#4b3f86" />
        <stop offset=".72" stopColor="#f0a070" />
      </linearGradient>
      <path d="M0 0h1180v820H0z" fill="url(#dusk)" />
      <g fill="#fde7b0">
        <path d="M1005 120a72 72 0 1 0 72 104 60 60 0 0 1-72-104z" />
        {STARS.map(([x, y], at) => (
          <path
            key={at}
            d="M0-12Q2-2 12 0 2 2 0 12-2 2-12 0-2-2 0-12z"
            transform={`translate(${x} ${y}) scale(${0.7 + (at % 3) * 0.3})`}
          />
        ))}
      </g>
      <circle cx="900" cy="580" r="120" fill="#fde7b0" opacity=".3" />
      <circle cx="900" cy="580" r="84" fill="#f7bc45" />
      <path
        d="M860 528q12 12 24 0M916 528q12 12 24 0"
        fill="none"
        stroke="#2a2119"
        strokeWidth="4"
        strokeLinecap="round"
      />
      <path d="M0 560q220-80 480-10t700-30v300H0z" fill="#3f7a5c" />
      <path d="M0 640q420-70 1180-10v190H0z" fill="#2f6a4e" />
      <Coop x={60} y={370} width={270} height={270} />
    </svg>
  );
}

/** The coop, with its lamp lit. */
export function Coop(box: ComponentProps<'svg'>): ReactNode {
  return (
    <svg viewBox="0 0 100 100" aria-hidden {...box}>
      <g stroke="#2a2119" strokeWidth="2.2" strokeLinejoin="round">
        <path d="M20 84h7v13h-7zM73 84h7v13h-7z" fill="#ad7f47" />
        <path d="M14 42 50 14l36 28v42H14z" fill="#d9573b" />
        <path d="M4 41 50 4l46 37-6 7-40-32-40 32z" fill="#fffcf4" />
        <path d="M37 84V62a13 13 0 0 1 26 0v22z" fill="#f7bc45" />
        <circle cx="50" cy="34" r="7" fill="#fde7b0" />
      </g>
    </svg>
  );
}
