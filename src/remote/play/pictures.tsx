import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { INK } from '../../ui/art/Chicken';
import type { Reaction } from '../protocol';

const [YOLK, SHELL, RED] = ['#f7bc45', '#fffcf4', '#e2492f'];

const DRAWINGS = {
  cluck: (
    <>
      <path d="M13 15c-5-6 0-11 4-7 0-7 8-6 8 0 5-3 8 3 3 7z" fill={RED} />
      <path d="M6 44V27a14 14 0 0 1 28 0v17z" fill={SHELL} />
      <path d="M32 21l13-2-9 8 8 7-12-1z" fill={YOLK} />
      <circle cx="23" cy="24" r="1.6" fill={INK} />
    </>
  ),
  cheer: <path d="M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2z" fill={YOLK} />,
  oops: (
    <>
      <path d="M10 22C12 11 18 3 24 3s12 8 14 16l-8-4-5 7-7-5z" fill={SHELL} />
      <path d="M8 30l10-5 7 6 6-7 9 4c1 11-6 17-16 17S8 39 8 30z" fill={YOLK} />
    </>
  ),
  hello: (
    <path
      d="M14 27V11a3 3 0 0 1 6 0v11V7a3 3 0 0 1 6 0v15V9a3 3 0 0 1 6 0v14-9a3 3 0 0 1 6 0v17c0 9-5 14-13 14-6 0-9-3-12-7L6 28c-2-4 2-6 5-3l3 4z"
      fill={YOLK}
    />
  ),
  thinking: (
    <>
      <path d="M6 8h36v25H22l-10 9v-9H6z" fill={SHELL} />
      <path d="M15 20h1m7.5 0h1m7.5 0h1" strokeWidth="5" />
    </>
  ),
  away: <path d="M22 5a19 19 0 1 0 21 23A15 15 0 0 1 22 5z" fill={YOLK} />,
  computer: <path d="M6 9h36v24H6zM24 33v8m-9 0h18" fill={SHELL} />,
};

/** The plain look has no chickens. */
const PLAIN: Partial<Record<PictureName, keyof typeof DRAWINGS>> = { cluck: 'thinking', lent: 'computer' };

type PictureName = Reaction | 'away' | 'lent';

/** A reaction, or what has become of a seat, for those who do not read. */
export function Picture({ of }: { of: PictureName }): ReactNode {
  const { look, theme } = useSettings();
  const drawing = (look === 'plain' && PLAIN[of]) || (of === 'lent' ? 'cluck' : of);
  return (
    <svg viewBox="0 0 48 48" width="1.4em" height="1.4em" style={{ flex: 'none' }} aria-hidden>
      <g stroke={theme === 'contrast' ? '#757575' : INK} strokeWidth="2.6" strokeLinecap="round" strokeLinejoin="round">
        {DRAWINGS[drawing]}
      </g>
    </svg>
  );
}
