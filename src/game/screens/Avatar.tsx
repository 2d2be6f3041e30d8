import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { HenOrInitial } from '../../ui/PlayerPicture';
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
  if (hen === FOX && look === 'playful') return <Fox className={className} />;
  // "Player 2" is told from "Player 1" by its number.
  const initial = /\d$/.exec(player.name)?.[0] ?? [...player.name][0];
  return <HenOrInitial hen={hen === FOX ? 0 : HENS.indexOf(hen)} initial={initial} className={className} />;
}
