import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { Chicken, FEATHERS } from '../../ui/art/Chicken';
import { FOX, henOf, HENS } from '../match/hens';
import type { Player } from '../rules/game';
import { Fox } from './Fox';

interface AvatarProps {
  player: Player;
  seat: number;
  className?: string | undefined;
}

/** A seat's hen, or in the plain look its initial in a ring of the hen's color. */
export function Avatar({ player, seat, className }: AvatarProps): ReactNode {
  const { look } = useSettings();
  const hen = henOf(player, seat);
  const feathers = hen === FOX ? 0 : HENS.indexOf(hen);
  if (look === 'playful') {
    return hen === FOX ? <Fox className={className} /> : <Chicken hen={feathers} className={className} />;
  }
  // "Player 2" is told from "Player 1" by its number.
  const initial = /\d$/.exec(player.name)?.[0] ?? [...player.name][0];
  return (
    <svg className={className} viewBox="-50 -50 100 100" aria-hidden>
      <circle r="42" fill="var(--card)" stroke={FEATHERS[feathers]} strokeWidth="10" />
      <text y="19" fill="var(--ink)" fontSize="54" fontWeight="700" textAnchor="middle">
        {initial}
      </text>
    </svg>
  );
}
