import type { ReactNode } from 'react';
import { afterPaint } from '../../ui/afterPaint';
import { Chicken } from '../../ui/art/Chicken';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import type { Box } from '../../ui/input/geometry';
import { RestButton } from '../../ui/input/RestButton';
import { Target } from '../../ui/input/Target';
import { Name } from '../../ui/Name';
import { playEffect } from '../../ui/sound/effects';
import { useWords } from '../../words/useWords';
import type { Layout } from './layout';
import { placeAt, PlacePicture } from './Scenery';
import { Sparkles } from './Sparkles';
import { useBeat, type Show } from './useShow';
import styles from './Yard.module.css';
import { placedAt } from './YardThing';

export interface ControlsProps {
  /** Empty for a child who has given none. */
  name: string;
  /** The child's own chicken. */
  hen: number;
  onPlay(): void;
  onActivities(): void;
}

/** Whose yard it is, and the two ways out. */
export function Controls({ layout, name, hen, onPlay, onActivities }: ControlsProps & { layout: Layout }): ReactNode {
  const { t } = useWords();
  const { badge, play, activities, rest } = layout.controls;
  const isCramped = badge.width < badge.height * 2.4;
  return (
    <>
      <h1 className={classes(styles.badge, layout.squat && styles.stacked)} style={placedAt(badge)}>
        <span>
          <Chicken hen={hen} />
          {name ? (
            <Name name={name} among={[]} />
          ) : (
            <span className={isCramped ? 'visually-hidden' : undefined}>{t('yard.title')}</span>
          )}
        </span>
      </h1>
      <Target
        look="roundAccent"
        label={t('yard.say.play')}
        className={styles.play}
        style={placedAt(play)}
        onActivate={onPlay}
      >
        <Icon name="play" />
      </Target>
      <Target
        look="round"
        label={t('yard.say.activities')}
        className={styles.control}
        style={placedAt(activities)}
        onActivate={onActivities}
      >
        <Icon name="grid" />
      </Target>
      <div className={styles.rest} style={placedAt(rest)}>
        <RestButton />
      </div>
    </>
  );
}

interface WalkButtonProps {
  way: 'back' | 'next';
  to: number;
  box: Box;
  /** Something new lies that way. */
  beckons: boolean;
  show: Show;
  onWalk(): void;
}

export function WalkButton({ way, to, box, beckons, show, onWalk }: WalkButtonProps): ReactNode {
  const { t } = useWords();
  const pressed = useBeat(show, way) !== undefined;
  /** The button answers first, since a whole place takes a while to draw. */
  function walk(): void {
    playEffect('clack', 0.4);
    show.perform(way, [{ ms: 1000 }]);
    void afterPaint().then(onWalk);
  }
  return (
    <Target
      look="round"
      label={t(`yard.say.places.${placeAt(to).name}`)}
      className={classes(styles.control, pressed && styles.pressed)}
      style={placedAt(box)}
      data-walk={way}
      onActivate={walk}
    >
      <PlacePicture place={to} />
      <span className={styles.arrow}>
        <Icon name={way} />
      </span>
      {beckons && <Sparkles />}
    </Target>
  );
}
