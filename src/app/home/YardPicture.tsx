import type { ReactNode } from 'react';
import { PicturedTile } from '../../activities/pictures/parts';
import { OUTLINE } from '../../ui/art/Chicken';
import { Hen } from '../../ui/art/Hen';
import { PAINT } from '../../ui/art/paints';
import styles from './YardCard.module.css';

const { cream, sand, straw, wood, shade, gold, glow, red, pink, blue, sky, bush, grass, hill } = PAINT;

const PICKETS = Array.from({ length: 90 }, (_, at) => `M${at * 30 - 1050} 158v-44l9-11 9 11v44z`).join('');
const TUFTS = [
  [150, 300],
  [18, 330],
  [350, 360],
  [60, 420],
  [-70, 240],
  [470, 290],
].map(([x, y]) => `M${x} ${y}l-4-9m11 9v-12m7 12 4-9`);

const cloud = (x: number, y: number): ReactNode => (
  <path d={`M${x} ${y}a15 15 0 0 1 5-29 22 22 0 0 1 41-6 18 18 0 0 1 23 11 12 12 0 0 1 3 24z`} fill={cream} />
);

const flower = (x: number, y: number, color: string): ReactNode => (
  <g transform={`translate(${x} ${y})`} strokeWidth="2.5">
    <path d="M0 0v30m0-5q1-12 13-12 0 12-13 12" fill={bush} />
    <path d="M-5-7a7 7 0 1 1 10 0 7 7 0 1 1 3 10A7 7 0 1 1 0 9a7 7 0 1 1-8-6 7 7 0 1 1 3-10z" fill={color} />
    <circle r="4" fill={cream} />
  </g>
);

/** A player's chicken in her yard. Sky and grass run far past the view box, to fill a card of any shape. */
export function YardPicture({ hen, gifts }: { hen: number; gifts: number }): ReactNode {
  return (
    <svg viewBox="0 30 380 260" aria-hidden>
      <g className={styles.land}>
        <path d="M-2000-2000h4400V170h-4400z" fill={sky} />
        <circle cx="330" cy="10" r="46" fill={glow} />
        <circle cx="330" cy="10" r="32" fill={gold} />
        {cloud(150, -10)}
        {cloud(-60, 20)}
        {cloud(470, 76)}
        {cloud(-170, 70)}
        <path d="M-2000 130H-300q200-70 400-10t400-10 400 20h1500v60h-4400z" fill={hill} />
        <path d="M-2000 150h4400v2000h-4400z" fill={grass} />
        <path d={TUFTS.join('')} stroke={bush} strokeWidth="3" strokeLinecap="round" />
        <g {...OUTLINE} strokeWidth="2.5">
          <path d="M-1060 124H1650v9H-1060zm0 18H1650v8H-1060z" fill={sand} />
          <path d={PICKETS} fill={cream} />
        </g>
      </g>
      <g className={`${styles.land} ${styles.down}`}>
        <path d="M92 226q0 70 50 96t48 46" fill="none" stroke="#dcc690" strokeWidth="64" strokeLinecap="round" />
        <PicturedTile halves={[1, 2]} x={102} y={270} side={28} angle={68} />
        <PicturedTile halves={[2, 3]} x={142} y={322} side={28} angle={38} />
      </g>
      <g {...OUTLINE}>
        <path d="M30 206v-28h11v28zm92 0v-28h11v28z" fill={wood} />
        <path d="M22 182V98l60-44 60 44v84z" fill="#d9583b" />
        <path d="M22 160h120M22 138h120M22 116h120" strokeOpacity=".2" />
        <path d="M6 102l76-58 76 58-9 12-67-51-67 51z" fill={cream} />
        <circle cx="82" cy="98" r="12" fill={glow} />
        <path d="M61 182v-36a21 21 0 0 1 42 0v36z" fill={shade} />
        <path d="M61 182h42l14 40H71z" fill={straw} />
        {flower(26, 244, red)}
        {flower(352, 236, pink)}
        {flower(-30, 200, blue)}
      </g>
      <g key={hen} className={styles.arrives}>
        <Hen hen={hen} gifts={gifts} x={140} y={74} width={208} height={208} />
      </g>
    </svg>
  );
}
