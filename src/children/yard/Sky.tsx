import { useState, type CSSProperties, type ReactNode } from 'react';
import { OUTLINE } from '../../ui/art/Chicken';
import { PAINT } from '../../ui/art/paints';
import { Thing } from '../../ui/art/Thing';
import { classes } from '../../ui/classes';
import type { Box } from '../../ui/input/geometry';
import { Target } from '../../ui/input/Target';
import { playEffect } from '../../ui/sound/effects';
import { useWords } from '../../words/useWords';
import { scatter, square, type Layout } from './layout';
import { dots, line, patch, spots } from './things/drawing';
import { useBeat, type Show } from './useShow';
import styles from './Yard.module.css';
import { placedAt } from './YardThing';

const { cream, glow, gold, blue } = PAINT;

const face = (awake: boolean): ReactNode => (
  <g {...OUTLINE} strokeWidth="2.5" fill="none">
    {awake ? dots(spots('-9,-3 9,-3'), 2.8) : line('M-13-3q4 4 8 0M5-3q4 4 8 0')}
    {dots(spots('-17,5 17,5'), 4, '#f59a86')}
    <path d={awake ? 'M-7 6q7 14 14 0z' : 'M-5 7q5 5 10 0'} fill={awake ? PAINT.red : 'none'} />
  </g>
);

/** What lies behind and moves when it is touched, and what lies in front. */
const BODIES = {
  sun: {
    behind: (
      <g>
        {[0, 30, 60].map((turn) => (
          <rect key={turn} x="-35" y="-35" width="70" height="70" rx="7" fill={glow} transform={`rotate(${turn})`} />
        ))}
      </g>
    ),
    body: <circle r="31" fill={gold} />,
  },
  moon: { behind: <circle r="44" fill={glow} opacity=".25" />, body: <circle r="32" fill={glow} /> },
  cloud: {
    behind: line('M-36 8l-2 9M-18 12l-2 9M0 6l-2 9M18 12l-2 9M36 8l-2 9', blue, 5),
    body: patch('M-48 26a18 18 0 0 1 2-36 29 29 0 0 1 54-10 23 23 0 0 1 36 14 16 16 0 0 1 2 32z', cream),
  },
};

interface SkyThingProps {
  name: keyof typeof BODIES;
  box: Box;
  /** Where the sky is lower than this, it is only looked at. */
  least: number;
  show: Show;
  onWake?(): void;
}

/** The sun, the moon or a cloud. Each dozes until it is touched. */
export function SkyThing({ name, box, least, show, onWake }: SkyThingProps): ReactNode {
  const { t } = useWords();
  const awake = useBeat(show, name) !== undefined;
  const { behind, body } = BODIES[name];
  const place = { className: classes(styles.thing, styles[name], awake && styles.awake), style: placedAt(box) };
  const art = (
    <svg viewBox="-50 -50 100 100" className={styles.art} aria-hidden>
      <g className={styles.behind}>{behind}</g>
      {body}
      {face(awake)}
    </svg>
  );
  if (box.height < least) return <div {...place}>{art}</div>;
  const wake = (): void => {
    playEffect('chime', 0.5);
    show.perform(name, [{ words: t(`yard.say.${name}.touched`), ms: 2400 }]);
    onWake?.();
  };
  return (
    <Target look="bare" label={t(`yard.say.${name}.name`)} onActivate={wake} {...place}>
      {art}
    </Target>
  );
}

const PETALS = [PAINT.rose, PAINT.lemon, PAINT.purple, PAINT.orange, blue];
const [A_SHOWER, MOST_FLOWERS] = [6, 30];

/** The cloud. Each shower brings up flowers of another color, on the lawn, where none is taken for part of a thing. */
export function Rain({ layout, least, show }: { layout: Layout } & Pick<SkyThingProps, 'least' | 'show'>): ReactNode {
  const [flowers, setFlowers] = useState(0);
  const { lawn, cloud, sack } = layout;
  const side = sack.width * 0.36;
  return (
    <>
      {Array.from({ length: flowers }, (_, at) => {
        const x = lawn.x + scatter(at + 1) * (lawn.width - side);
        const y = lawn.y + ((at * Math.SQRT2) % 1) * (lawn.height - side);
        return (
          <Thing
            key={at}
            name="flower"
            color={PETALS[Math.floor(at / A_SHOWER)]}
            className={styles.watered}
            style={{ ...placedAt(square(x, y, side)), '--at': at % A_SHOWER } as CSSProperties}
            data-watered=""
          />
        );
      })}
      <SkyThing
        {...{ least, show }}
        name="cloud"
        box={cloud}
        onWake={() => setFlowers(Math.min(MOST_FLOWERS, flowers + A_SHOWER))}
      />
    </>
  );
}
