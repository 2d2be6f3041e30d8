import type { ReactNode } from 'react';
import { PAINT } from '../../../ui/art/paints';
import type { Errand } from '../errand';

/** The far view of a corner of the yard. It has no outlines, so that it stays behind the task. */
export interface Land {
  readonly sky: string;
  readonly hills: string;
  readonly ground: string;
  /** The patch that the task lies on. */
  readonly patch: string;
  /** Faint marks on the patch, drawn in its own 100 by 100. They are lines, which nobody would count. */
  readonly marks: string;
  /** One thing in the sky and one on the horizon, each about 100 high, standing on the origin. */
  readonly above: ReactNode;
  readonly afar: ReactNode;
}

const { cream, gold, glow } = PAINT;

const RAKED = 'M8 30q20-4 38 0t46-1M7 56q22 4 44 0t43 1M14 82q20-4 38 0t36-1';
const RIPPLES = 'M8 40q3 3 6 0t6 0 6 0M70 20q3 3 6 0t6 0 6 0M52 90q3 3 6 0t6 0 6 0 6 0';
const MOWN = 'M5 62Q20 30 40 9M22 90Q44 44 72 7M54 92Q72 56 94 28';
const CHECKED = 'M5 28h90M5 52h91M8 76h86M20 9v80M40 7v87M60 6v87M80 7v87';

const SUN = (
  <>
    <circle cy="-50" r="44" fill={glow} />
    <circle cy="-50" r="30" fill={gold} />
  </>
);

const CLOUD = (
  <path d="M-70-22a22 22 0 0 1 10-42 36 36 0 0 1 66-10 28 28 0 0 1 44 16 18 18 0 0 1 4 36z" fill={cream} opacity=".9" />
);

const trees = (fill: string): ReactNode => (
  <path d="M-80 20a34 34 0 0 1 14-56 40 40 0 0 1 72-14 30 30 0 0 1 44 20 30 30 0 0 1 30 50z" fill={fill} />
);

const RAINBOW = ['#f5a3a3', '#fbd98c', '#b6e2a8', '#a9cdf5'].map((color, at) => (
  <path
    key={color}
    d={`M${at * 11 - 95} 30a9 11 0 0 1 ${190 - at * 22} 0`}
    fill="none"
    stroke={color}
    strokeWidth="12"
  />
));

export const LANDS: Record<Errand['thing'], Land> = {
  egg: {
    sky: PAINT.sky,
    hills: PAINT.hill,
    ground: PAINT.grass,
    patch: '#ddbc7c',
    marks: RAKED,
    above: SUN,
    afar: trees('#8fc488'),
  },
  duck: {
    sky: '#d9f0f4',
    hills: '#a5d6b0',
    ground: '#74bd82',
    patch: '#7cc6e4',
    marks: RIPPLES,
    above: CLOUD,
    afar: <path d="M-130 20l80-96 40 44 36-30 90 82z" fill="#b3d3e3" />,
  },
  apple: {
    sky: '#fde6c4',
    hills: '#d5d283',
    ground: '#a9bf5e',
    patch: '#95b354',
    marks: MOWN,
    above: CLOUD,
    afar: trees('#eeb072'),
  },
  seed: {
    sky: '#c4e6f7',
    hills: '#f3d77e',
    ground: '#e3bd5f',
    patch: '#cfa265',
    marks: RAKED,
    above: SUN,
    afar: (
      <>
        <path d="M-22 20l10-74h24l10 74z" fill="#e9b7a0" />
        <path d="M-30-84l60 60m0-60-60 60" stroke={cream} strokeWidth="11" />
      </>
    ),
  },
  flower: {
    sky: '#e3f1fb',
    hills: '#b9e2a4',
    ground: '#8fd07f',
    patch: '#7cc473',
    marks: MOWN,
    above: CLOUD,
    afar: RAINBOW,
  },
  balloon: {
    sky: '#fddfe8',
    hills: '#b5dfb0',
    ground: '#86c78c',
    patch: '#b9a2e3',
    marks: CHECKED,
    above: (
      <>
        <path d="M0-92l26 26-20 36-32-28z" fill="#8fc8f0" />
        <path d="M6-30q-14 20-34 12t-34 14" fill="none" stroke="#f29cc0" strokeWidth="4" />
      </>
    ),
    afar: (
      <>
        <path d="M-54 20v-50L0-72l54 42v50z" fill={cream} />
        <path d="M-14 20v-50L0-72l14 42v50zM-54-30L0-72l-34 42v50h-20zM54-30L0-72l34 42v50h20z" fill="#f7b2c6" />
      </>
    ),
  },
  berry: {
    sky: '#d8f1e6',
    hills: '#9bd0a2',
    ground: '#6fb67c',
    patch: '#e79f94',
    marks: CHECKED,
    above: SUN,
    afar: (
      <>
        <path d="M-40 20v-54h80v54z" fill={cream} />
        <path d="M-52-32l22-34h40v-12h14v12h6l22 34z" fill="#eab09a" />
        <path d="M-10 20v-30a10 10 0 0 1 20 0v30z" fill="#a9cdd5" />
      </>
    ),
  },
  star: {
    sky: '#3b4486',
    hills: '#4d5a9e',
    ground: '#5569a8',
    patch: '#6179b8',
    marks: MOWN,
    above: <path d="M8-86a36 36 0 1 0 30 52A32 32 0 0 1 8-86z" fill={glow} />,
    afar: trees('#454f94'),
  },
};
