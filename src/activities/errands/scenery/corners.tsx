import type { ReactNode } from 'react';
import { INK } from '../../../ui/art/Chicken';
import { PAINT } from '../../../ui/art/paints';
import { Thing } from '../../../ui/art/Thing';
import type { Errand } from '../errand';

/** The near view of a corner of the yard. The landmark and the holder are 200 square, and the visitor 100. */
export interface Corner {
  readonly landmark: ReactNode;
  readonly holder: ReactNode;
  /** How far down the holder the things come to rest, as a share of its height. */
  readonly bed: number;
  /** What the things do once they are there. */
  readonly rest: 'settle' | 'bob' | 'sway';
  /** Who comes to see them, and how. */
  readonly visitor: ReactNode;
  readonly arrives: 'pop' | 'leap' | 'flutter';
}

const { cream, sand, straw, wood, soil, shade, gold, glow, red, pink, rose, purple, blue, water, teal, bush } = PAINT;

const shadow = (y: number, reach: number): ReactNode => (
  <ellipse cx="100" cy={y} rx={reach} ry={reach / 9} fill={INK} fillOpacity=".16" stroke="none" />
);

const grain = (d: string): ReactNode => <path d={d} fill="none" strokeOpacity=".28" strokeWidth="2.5" />;

/** A band of color with an outline. */
const band = (d: string, color: string, width: number): ReactNode => (
  <g fill="none">
    <path d={d} strokeWidth={width + 6} />
    <path d={d} stroke={color} strokeWidth={width} />
  </g>
);

const face = (x: number, y: number): ReactNode => (
  <g transform={`translate(${x} ${y})`} fill="none">
    <path d="M-8-3v1m16-1v1" strokeWidth="6" />
    <path d="M-7 7q7 7 14 0" />
  </g>
);

const coop = (wall: string, door: string): ReactNode => (
  <>
    {shadow(186, 88)}
    <path d="M38 186v-30h12v30zm112 0v-30h12v30z" fill={wood} />
    <path d="M28 160V76l72-52 72 52v84z" fill={wall} />
    {grain('M28 138h144M28 116h144M28 94h144')}
    <path d="M10 80l90-68 90 68-10 13-80-60-80 60z" fill={cream} />
    <path d="M100 80c-24-14-10-30 0-19 10-11 24 5 0 19z" fill={glow} />
    <path d="M76 160v-38a24 24 0 0 1 48 0v38z" fill={door} />
    <path d="M76 160h48l24 34h-46z" fill={straw} />
  </>
);

const CHICK = <Thing name="chick" width="100" height="100" />;

export const CORNERS: Record<Errand['thing'], Corner> = {
  egg: {
    landmark: coop('#d9583b', shade),
    holder: (
      <>
        {shadow(190, 80)}
        {band('M20 136C20 40 180 40 180 136', straw, 7)}
        <ellipse cx="100" cy="136" rx="86" ry="17" fill="#f3d77e" />
        <path d="M14 138q86 30 172 0-6 52-44 52H58q-38 0-44-52z" fill={straw} />
        {grain('M22 160q78 22 156 0M36 178q64 12 128 0M50 150l8 38m26-35 2 36m30-36-2 36m36-39-8 38')}
      </>
    ),
    bed: 0.75,
    rest: 'settle',
    visitor: (
      <>
        {CHICK}
        <path d="M16 66l14 9 11-11 11 11 12-11 10 11 12-9c2 42-72 42-70 0z" fill={cream} />
      </>
    ),
    arrives: 'pop',
  },
  duck: {
    landmark: (
      <>
        {shadow(190, 56)}
        <path d="M80 190q12-40 8-100h26q-4 60 8 100z" fill={wood} />
        <path
          d="M16 146C4 60 44 14 100 14s96 46 84 132q-12 14-20-8-10 26-24-6-10 8-16-22-24 14-48 0-6 30-16 22-14 32-24 6-8 22-20 8z"
          fill="#6fbf8a"
        />
        {grain('M36 136q-4-50 20-84m4 78q-2-44 16-74m88 80q4-50-20-84m-4 78q2-44-16-74M100 44v50')}
      </>
    ),
    holder: (
      <>
        <path d="M4 138c0-44 48-62 100-60s94 24 92 62-44 56-100 54S4 176 4 138z" fill={sand} />
        <path d="M15 138c0-35 42-51 89-49s83 19 81 51-39 45-89 43-81-15-81-45z" fill={water} stroke="none" />
        <path d="M46 168q9 6 18 0t18 0 18 0M112 108q8 5 16 0t16 0" fill="none" stroke="#fff" strokeOpacity=".8" />
        <path d="M22 112q-4-26 2-56m0 54q6-18 18-26" fill="none" stroke={bush} strokeWidth="4" />
        {band('M24 58l3-18', soil, 6)}
      </>
    ),
    bed: 0.82,
    rest: 'bob',
    visitor: (
      <g fill="#8ed65c">
        <path d="M28 90C0 94 2 56 28 66zm44 0c28 4 26-34 0-24z" />
        <path d="M22 38c-8-28 24-32 24-10h8c0-22 32-18 24 10 14 16 2 56-28 56S8 54 22 38z" />
        <ellipse cx="50" cy="78" rx="15" ry="12" fill={glow} stroke="none" />
        <path d="M33 29v1m34-1v1" strokeWidth="8" />
        <path d="M32 48q18 20 36 0z" fill={rose} />
      </g>
    ),
    arrives: 'leap',
  },
  apple: {
    landmark: (
      <>
        {shadow(190, 56)}
        <path d="M82 190q10-36 6-80h26q-4 44 6 80z" fill={wood} />
        <path
          d="M44 122a34 34 0 0 1-18-60 40 40 0 0 1 42-40 40 40 0 0 1 66 0 40 40 0 0 1 40 40 34 34 0 0 1-18 60q-26 17-56 5-30 12-56-5z"
          fill={bush}
        />
        {grain('M50 70q10 12 24 4m36-28q12 10 24 0m-22 50q14 10 28-2')}
        {band('M136 188l-8-70m30 70-10-70m-14 54h21m-23-18h20m-22-18h20', straw, 3)}
      </>
    ),
    holder: (
      <>
        {shadow(192, 80)}
        {band('M176 152l16-52', wood, 4)}
        <path d="M12 126h168l-10 42H22z" fill={blue} />
        <path d="M8 122h176v11H8z" fill={cream} />
        <path d="M40 148h112" stroke={cream} strokeOpacity=".6" />
        {[52, 140].map((x) => (
          <g key={x}>
            <circle cx={x} cy="173" r="19" fill={shade} />
            <circle cx={x} cy="173" r="8" fill={gold} />
          </g>
        ))}
      </>
    ),
    bed: 0.635,
    rest: 'settle',
    visitor: (
      <>
        {band('M14 88q10-26 24-6t22-6V44', pink, 17)}
        <circle cx="62" cy="36" r="20" fill={pink} />
        {face(62, 36)}
        <path d="M44 20h36M52 19V5h20v14z" fill={teal} />
      </>
    ),
    arrives: 'pop',
  },
  seed: {
    landmark: (
      <>
        {shadow(188, 90)}
        <path d="M20 188V92l26-52 54-24 54 24 26 52v96z" fill="#d9583b" />
        {band('M14 98l30-60 56-25 56 25 30 60', cream, 7)}
        <path d="M62 188v-76h76v76z" fill="#b8432b" />
        {band('M62 186v-74h76v74zl76-74m-76 0 76 74', cream, 4)}
        <path d="M84 88V66a16 16 0 0 1 32 0v22z" fill={glow} />
      </>
    ),
    holder: (
      <>
        {shadow(190, 84)}
        <ellipse cx="100" cy="150" rx="84" ry="17" fill={soil} />
        <path d="M16 152q84 28 168 0l-12 32q-72 14-144 0z" fill={red} />
        <path d="M30 172q70 18 140 0" fill="none" stroke={cream} />
        <Thing name="chick" x="-4" y="142" width="56" height="56" />
      </>
    ),
    bed: 0.79,
    rest: 'settle',
    visitor: CHICK,
    arrives: 'leap',
  },
  flower: {
    landmark: (
      <>
        {shadow(190, 70)}
        <path d="M93 190v-80h14v80z" fill={wood} />
        <path d="M60 116V62l40-34 40 34v54z" fill={pink} />
        {band('M50 68l50-44 50 44', teal, 9)}
        <circle cx="100" cy="76" r="14" fill={shade} />
        <path d="M88 102h24" />
        <path d="M26 190c-14-24 10-44 26-32 4-26 42-26 44 0 22-12 40 6 34 32z" fill={bush} />
      </>
    ),
    holder: (
      <>
        {shadow(192, 88)}
        <path d="M12 156c0-34 176-34 176 0z" fill={soil} />
        <path d="M14 160h172l-10 30H24z" fill="#dd8355" />
        <path d="M8 152h184v14H8z" fill="#e89a6c" />
        <path d="M100 186c-16-9-7-19 0-12 7-7 16 3 0 12z" fill={cream} stroke="none" />
      </>
    ),
    bed: 0.73,
    rest: 'sway',
    visitor: <Thing name="butterfly" width="100" height="100" />,
    arrives: 'flutter',
  },
  balloon: {
    landmark: (
      <>
        {shadow(190, 76)}
        {band('M52 188l8-40m88 40-8-40', wood, 6)}
        <path d="M24 132h152l6 30q-20 12-41 0-20 12-41 0-20 12-41 0-20 12-41 0z" fill={water} />
        <path d="M52 132V88q48-12 96 0v44z" fill={pink} />
        <path d="M52 88q48-12 96 0v14q-12 14-24 0-12 16-24 0-12 14-24 0-12 14-24 0z" fill={cream} />
        <path d="M95 84V54h10v30z" fill={blue} />
        <path d="M100 50c-16-6-6-18 0-28 6 10 16 22 0 28z" fill={gold} />
      </>
    ),
    holder: (
      <>
        {shadow(192, 56)}
        <path d="M60 146h80v46H60z" fill={purple} />
        <path d="M54 134h92v16H54z" fill="#a97be0" />
        <path d="M92 134h16v58H92zM100 133c-44 2-32-36 0 0 32-36 44 2 0 0z" fill={gold} />
      </>
    ),
    bed: 0.6,
    rest: 'bob',
    visitor: (
      <g fill="#fbc0c8">
        <path d="M26 116c-8-50 56-50 48 0H58v-8H42v8z" />
        <path d="M22 46L14 22l24 10zm56 0 8-24-24 10z" />
        <ellipse cx="50" cy="62" rx="35" ry="32" />
        <path d="M38 33L50 2l12 31q-12 4-24 0z" fill={teal} />
        <ellipse cx="50" cy="67" rx="13" ry="9" fill="#f59aa9" />
        <path d="M46 66v2m8-2v2M30 55q5-7 10 0m20 0q5-7 10 0M42 82q8 6 16 0" fill="none" />
      </g>
    ),
    arrives: 'pop',
  },
  berry: {
    landmark: (
      <>
        {shadow(190, 60)}
        <path d="M94 190v-60h12v60z" fill={wood} />
        {band('M20 92h160', gold, 7)}
        <path d="M34 80h132v24h-36l4 44H66l4-44H34z" fill={blue} />
        <path d="M106 120h16v16h-16z" fill={red} />
        <circle cx="100" cy="58" r="26" fill={glow} />
        {face(100, 60)}
        <path d="M78 38c0-36 44-36 44 0zM58 40q42-12 84 0-42 8-84 0z" fill={straw} />
      </>
    ),
    holder: (
      <>
        {shadow(190, 80)}
        <path d="M16 150h168l-18 38H34z" fill={water} />
        {grain('M46 162l6 24m22-22 2 22m24-22v22m26-22-2 22m30-24-6 24')}
        <ellipse cx="100" cy="142" rx="92" ry="25" fill="#e9b062" />
        <ellipse cx="100" cy="140" rx="74" ry="15" fill="#fff1d0" />
        {grain('M14 146l10-2m8 13 8-6m20 12 4-7m36 10v-8m40 5-4-7m32 1-8-6m26-5-10-2')}
      </>
    ),
    bed: 0.76,
    rest: 'settle',
    visitor: (
      <g fill="#cfc6bd">
        <path d="M68 108q26 4 22-20" fill="none" />
        <path d="M28 114c-4-44 48-44 44 0z" />
        <circle cx="22" cy="32" r="18" />
        <circle cx="78" cy="32" r="18" />
        <path d="M22 32h0m56 0h0" stroke={pink} strokeWidth="19" />
        <path d="M18 62c0-38 64-38 64 0 0 18-20 30-32 30S18 80 18 62z" />
        <path
          d="M30 60q5-7 10 0m20 0q5-7 10 0M30 72L8 68m22 10L10 84m60-12 22-4M70 78l20 6M43 80q7 6 14 0"
          fill="none"
        />
        <circle cx="50" cy="70" r="5" fill={rose} />
      </g>
    ),
    arrives: 'pop',
  },
  star: {
    landmark: coop('#9a4a55', gold),
    holder: (
      <>
        {shadow(192, 76)}
        <Thing name="chick" x="66" y="120" width="68" height="68" />
        <path d="M30 158q70 14 140 0-6 34-44 34H74q-38 0-44-34z" fill={straw} />
        <path d="M52 162q48-8 96 0l-6 18q-42 10-84 0z" fill={pink} />
        {grain('M60 171q40 8 80 0')}
      </>
    ),
    bed: 0.6,
    rest: 'sway',
    visitor: (
      <g fill={wood}>
        <path d="M26 48C4 44 0 66 24 78zm48 0c22-4 26 18 2 30z" />
        <path d="M22 10l16 10h24l16-10c14 50 2 84-28 84S8 60 22 10z" />
        <ellipse cx="50" cy="74" rx="17" ry="15" fill={sand} stroke="none" />
        <circle cx="37" cy="40" r="13" fill={cream} />
        <circle cx="63" cy="40" r="13" fill={cream} />
        <path d="M38 40h0m24 0h0" strokeWidth="10" />
        <path d="M44 50h12l-6 11z" fill={gold} strokeWidth="2.5" />
      </g>
    ),
    arrives: 'flutter',
  },
};
