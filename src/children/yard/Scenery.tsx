import { memo, type ReactNode } from 'react';
import { seededRandom } from '../../tiles/random';
import { PAINT } from '../../ui/art/paints';
import { centerOf } from '../../ui/input/geometry';
import { scatter, type Layout } from './layout';
import { board, dots, each, line, oval, patch, spots } from './things/drawing';
import styles from './Yard.module.css';

const { cream, gold, red, wood, bush, water, pink, glow } = PAINT;

/** Each place has its own ground, wild flowers, and landmark, which stands on (0, 0) and is about 100 high. */
const PLACES = [
  {
    name: 'coop',
    ground: ['#a9d49a', '#7fbf73', '#72b568'],
    bloom: cream,
    landmark: patch('M-60 4c-10-26 14-44 32-32 8-30 52-28 56 2 22-8 40 10 32 30z', '#8fc786'),
    sign: (
      <>
        {patch('M-36 0v-48L0-78l36 30V0z', '#d9573b')}
        {line('M-42-46 0-82l42 36', cream, 10)}
        {patch('M-13 0v-24c0-18 26-18 26 0V0z', PAINT.shade)}
      </>
    ),
  },
  {
    name: 'orchard',
    ground: ['#bfdf9c', '#96cb74', '#88c069'],
    bloom: pink,
    landmark: (
      <>
        {line('M0 0v-40', wood, 10)}
        {dots(spots('-20,-52 20,-52 0,-70'), 24, '#f7c6dc')}
        {dots(spots('-24,-54 4,-76 22,-48 -2,-50'), 4, PAINT.rose)}
      </>
    ),
  },
  {
    name: 'lake',
    ground: [water, '#ecdcab', '#e3cf98'],
    bloom: '#f59a86',
    landmark: (
      <>
        {patch('M-4-18v-68l-38 68z', cream)}
        {patch('M2-18v-56l32 56z', red)}
        {patch('M-40-12h80L26 8h-52z', wood)}
      </>
    ),
  },
  {
    name: 'woods',
    ground: ['#86bd90', '#6db27c', '#61a772'],
    bloom: '#c9b2f0',
    landmark: (
      <>
        {line('M0 0v-20', wood, 10)}
        {patch('M0-104l24 36H12l22 28H18l22 26h-80l22-26h-16l22-28h-12z', '#3d8563')}
      </>
    ),
  },
  {
    name: 'field',
    ground: ['#f3dd94', '#cfd37a', '#c2c96f'],
    bloom: red,
    landmark: (
      <>
        {patch('M-22 4l8-64L0-74l14 14 8 64z', '#d9573b')}
        {line('M-30-90l60 60M30-90l-60 60', cream, 10)}
        {dots([[0, -60]], 6, wood)}
      </>
    ),
  },
  {
    name: 'mountains',
    ground: ['#b5d6bd', '#8cc79a', '#7fbd8f'],
    bloom: '#8fd0ff',
    landmark: (
      <>
        {patch('M-84 10 0-100 84 10z', '#97a5cf')}
        {patch('M0-100l28 37-16-5-12 12-12-12-16 5z', cream)}
      </>
    ),
  },
  {
    name: 'village',
    ground: ['#c3dfa8', '#8fc880', '#82bd75'],
    bloom: gold,
    landmark: (
      <>
        {board([-32, -50], 64, 56, glow, 0)}
        {patch('M-42-48 0-86l42 38z', PAINT.purple)}
        {board([-22, -38], 16, 16, water, 2)}
        {board([4, -32], 18, 38, wood, 2)}
      </>
    ),
  },
] as const;

export const placeAt = (place: number): (typeof PLACES)[number] => PLACES[place % PLACES.length] ?? PLACES[0];

/** A round picture of a place, for the button that leads to it. */
export function PlacePicture({ place }: { place: number }): ReactNode {
  const { ground, landmark, ...others } = placeAt(place);
  return (
    <svg
      viewBox="-64 -104 128 128"
      className={styles.placePicture}
      strokeLinecap="round"
      strokeLinejoin="round"
      fill="none"
      aria-hidden
    >
      {board([-64, -104], 128, 128, '#a8d8e6')}
      {oval([0, 20], 110, 42, ground[0])}
      {'sign' in others ? others.sign : landmark}
    </svg>
  );
}

const daisy = (color: string): ReactNode => (
  <>
    {line('M0 0v34M0 26l10-9', bush, 4)}
    {dots(spots('0,-9 9,-3 6,8 -6,8 -9,-3'), 6.5, color)}
    {dots([[0, 0]], 5, gold)}
  </>
);

const shrub = (color: string, berries: string): ReactNode => (
  <>
    {patch('M-66 0c-18-30 8-54 30-42 8-36 62-36 68 0 24-12 50 14 34 42z', color)}
    {dots(spots('-44,-22 -16,-44 -8,-16 18,-38 44,-20'), 5.5, berries)}
  </>
);

/** What grows on a plot until it is taken. It has no outline, so that it does not look like something to touch. */
const WILD = [
  shrub('#58a562', pink),
  <>
    {each(spots('-40,-36 34,-40'), daisy(cream))}
    {each(spots('-4,-52 6,-20'), daisy(pink))}
  </>,
  <>
    {line('M-44-4l-10-34M-36-4v-44M-28-6l10-32', bush, 5)}
    {patch('M-34 0c-4-44 62-52 68 0z', '#c3c6bc')}
    {patch('M22 2c0-26 38-26 40 0z', '#d9dbd0')}
  </>,
  <>{each(spots('-38,-30 0,-48 36,-26'), daisy('#c9b2f0'))}</>,
];

const WILD_TREES = [
  <>
    {line('M0 0v-70M0-40l22-24', '#9a7a4e', 14)}
    {dots(spots('-36,-98 36,-98 0,-130 0,-92'), 40, '#58a562')}
    {dots(spots('-40,-108 -6,-142'), 16, '#6db572')}
  </>,
  shrub('#4f9c60', cream),
  <>
    {line('M-26 0v-40M34-4v-30', '#9a7a4e', 10)}
    {oval([34, -66], 26, 44, '#6db572')}
    {oval([-26, -92], 34, 64, '#4f9c60')}
  </>,
];

const times = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

interface SceneryProps {
  layout: Layout;
  place: number;
  /** How many of its plots are taken. The others grow wild. */
  filled: number;
  evening: boolean;
}

/** The sky and the ground of one place, as one still picture. */
export const Scenery = memo(function Scenery({ layout, place, filled, evening }: SceneryProps): ReactNode {
  const { width: w, height: h, horizon, plots, controls, sack } = layout;
  const { ground, bloom, landmark } = placeAt(place);
  const scale = sack.width / 120;
  const rise = 44 * scale;
  const hill = (y: number, swell: number): string =>
    `M0 ${y}Q${w * 0.2} ${y - swell} ${w * 0.45} ${y}T${w} ${y - swell / 3}V${h}H0z`;
  const coop = plots[0] ?? sack;
  const door = { x: coop.x + coop.width * 0.6, y: coop.y + coop.height * 0.97 };
  const play = centerOf(controls.play);
  const lawn = sack.y + sack.height;
  const path =
    place === 0
      ? `M${door.x} ${door.y}C${door.x + 80 * scale} ${lawn + rise} ${play.x} ${lawn - rise} ${play.x} ${play.y}`
      : `M-20 ${lawn}C${w * 0.3} ${lawn - 2 * rise} ${w * 0.6} ${lawn + 2 * rise} ${w + 20} ${lawn - rise}`;
  const landmarks = Math.max(3, Math.round(w / (190 * scale)));
  const random = seededRandom(place);
  const sprinkle = (index: number, from: number, to: number): string =>
    `translate(${w * scatter(index)} ${from + (to - from) * random.float()}) scale(${scale})`;

  return (
    <svg
      className={styles.scenery}
      viewBox={`0 0 ${w} ${h}`}
      strokeLinecap="round"
      strokeLinejoin="round"
      fill="none"
      aria-hidden
    >
      <linearGradient id="yard-sky" x2="0" y2="1">
        <stop stopColor={evening ? '#454594' : '#aedcf0'} />
        <stop offset=".4" stopColor={evening ? '#c8739c' : '#cfe9ee'} />
        <stop offset=".75" stopColor={evening ? '#ffb060' : '#eaf5ea'} />
      </linearGradient>
      <rect width={w} height={horizon + rise} fill="url(#yard-sky)" />
      {evening &&
        times(22).map((at) => (
          <path
            key={at}
            d="M0-7Q1-1 7 0 1 1 0 7-1 1-7 0-1-1 0-7z"
            fill={glow}
            transform={sprinkle(at, 8, horizon * 0.6)}
          />
        ))}

      <path d={hill(horizon - rise, rise * 0.7)} fill={ground[0]} />
      {times(landmarks).map((at) => (
        <g
          key={at}
          transform={`translate(${(w * (at + 0.2 + scatter(at) * 0.6)) / landmarks} ${horizon - rise * 0.45}) scale(${scale * (0.65 + scatter(at + 1) * 0.4)})`}
        >
          {landmark}
        </g>
      ))}
      <path d={hill(horizon, -rise * 0.5)} fill={ground[1]} />
      <path d={hill((horizon + h) / 2 + rise, rise)} fill={ground[2]} />
      {times(34).map((at) => (
        <g key={at} transform={sprinkle(at, horizon + rise, h)}>
          {at % 2 ? (
            line('M-9 0l-4-11M0 0v-16M9 0l4-11', bush, 3.5)
          ) : (
            <>
              {dots(spots('0,-5 5,-1 3,4 -3,4 -5,-1'), 3.4, bloom)}
              {dots([[0, 0]], 2.6, glow)}
            </>
          )}
        </g>
      ))}
      {line(path, evening ? '#ecc47c' : '#dcc794', 62 * scale)}
      <path d={path} stroke="#c9b07a" strokeWidth={7 * scale} strokeDasharray={`${5 * scale} ${52 * scale}`} />
      {plots.map(
        ({ x, y, width, height }, at) =>
          at >= filled && (
            <g key={at} transform={`translate(${x + width / 2} ${y + height * 0.88}) scale(${width / 200})`}>
              {y < horizon
                ? WILD_TREES[Math.round(x / width) % WILD_TREES.length]
                : WILD[Math.round(x / width + y / height) % WILD.length]}
            </g>
          ),
      )}
      {evening && <rect width={w} height={h} fill="#16409a" opacity=".2" />}
    </svg>
  );
});
