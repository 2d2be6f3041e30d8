import type { ReactNode } from 'react';

const STROKED = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4 13l5 5L20 6',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  home: 'M3 11l9-8 9 8M6 9v11h4v-6h4v6h4V9',
  hint: 'M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4',
  again: 'M19.5 9A8 8 0 1 0 20 13M20 3.5V9h-5.5',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  turnLeft: 'M4.5 9A8 8 0 1 1 4 13M4 3.5V9h5.5',
  sort: 'M4 6h16M4 12h11M4 18h6',
  harder: 'M3 20h6v-6h6V8h6V3',
  easier: 'M21 20h-6v-6H9V8H3V3',
  skip: 'M5 5l9 7-9 7zM19 5v14',
  ban: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM18 6L6 18',
  dials: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  bubble: 'M3 4h18v12h-9l-5 5v-5H3z',
  door: 'M6 21V3h12v18M3 21h18M14 12v.5',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  search: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15.5 15.5L21 21',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  copy: 'M9 9h11v12H9zM5 15H4V3h11v2',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z',
  download: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  upload: 'M12 15V3M7 8l5-5 5 5M4 20h16',
  share: 'M12 15V2M8 6l4-4 4 4M8 10H5v12h14V10h-3',
  addToHome: 'M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM12 8v8M8 12h8',
  dock: 'M2 4h20v16H2zM7 16h10',
  phone: 'M7 2h10v20H7zM11.5 18h1',
  television: 'M2 4h20v13H2zM8 21h8',
  trash: 'M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2',
  people: 'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 21c0-8 14-8 14 0M16 4.5c3.5 0 3.5 6 0 6M19 15c2 1 3 3 3 6',
  book: 'M12 6C9 4 6 4 3 4v15c3 0 6 0 9 2 3-2 6-2 9-2V4c-3 0-6 0-9 2v15',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  gear: 'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 2v4M12 18v4M2 12h4M18 12h4M5 5l2.7 2.7M16.3 16.3L19 19M5 19l2.7-2.7M16.3 7.7L19 5',
};

const FILLED = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M7 5h2.5v14H7zM14.5 5H17v14h-2.5z',
  speaker:
    'M3 9.5h3.5L11 6v12l-4.5-3.5H3zM15 9c1.5 2 1.5 4 0 6 1.5-2 1.5-4 0-6M18.5 6c3.3 4 3.3 8 0 12 3.3-4 3.3-8 0-12',
};

const PATHS = { ...STROKED, ...FILLED };

export type IconName = keyof typeof PATHS;

export function Icon({ name, className }: { name: IconName; className?: string }): ReactNode {
  return (
    <svg className={className} viewBox="0 0 24 24" width="1.15em" height="1.15em" style={{ flex: 'none' }} aria-hidden>
      <path
        d={PATHS[name]}
        fill={name in FILLED ? 'currentColor' : 'none'}
        stroke="currentColor"
        strokeWidth={name === 'gear' ? 3.4 : 2.4}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
