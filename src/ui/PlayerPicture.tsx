import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useSettings } from '../settings/context';
import type { Player } from '../storage/records/player';
import { Chicken, FEATHERS } from './art/Chicken';
import { Hen } from './art/Hen';
import { classes } from './classes';
import styles from './PlayerPicture.module.css';

type Pictured = Pick<Player, 'name' | 'hen'>;

export const henByColor = (t: TFunction, hen: number): string => t(`app.hens.${(hen % FEATHERS.length) as 0}`);

/** A player with no name goes by their chicken, or in the plain look by their `place` in the list. */
export function playerName(t: TFunction, { name, hen }: Pictured, place: number): string {
  return name.trim() || t('app.player', { hen: henByColor(t, hen), number: place + 1 });
}

interface HenOrInitialProps {
  hen: number;
  initial: string | undefined;
  className?: string | undefined;
}

/** A chicken, or in the plain look an initial in a ring of her color. */
export function HenOrInitial({ hen, initial, className }: HenOrInitialProps): ReactNode {
  if (useSettings().look === 'playful') return <Chicken hen={hen} className={className} />;
  return (
    <svg className={className} viewBox="-50 -50 100 100" aria-hidden>
      <circle r="42" fill="var(--card)" stroke={FEATHERS[hen % FEATHERS.length]} strokeWidth="10" />
      <text y="19" fill="var(--ink)" fontSize="54" fontWeight="700" textAnchor="middle">
        {initial}
      </text>
    </svg>
  );
}

interface PlayerPictureProps {
  player: Pictured;
  place: number;
  className?: string | undefined;
}

export function PlayerPicture({ player, place, className }: PlayerPictureProps): ReactNode {
  // The living hen has a mark of her own, which tells her apart without color.
  if (useSettings().look === 'playful') return <Hen hen={player.hen} className={classes(styles.picture, className)} />;
  const initial = [...player.name.trim()][0] ?? String(place + 1);
  return <HenOrInitial hen={player.hen} initial={initial} className={classes(styles.picture, className)} />;
}
