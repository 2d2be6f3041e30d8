import type { TFunction } from 'i18next';
import { isBotName } from '../../game/bots/bot';
import type { SeatNews } from '../protocol';

export const isFree = ({ held, lent }: SeatNews): boolean => held === 'nobody' && !lent;

/** A few words on who has a seat. */
export function seatState(t: TFunction, { bot, held, lent, away }: SeatNews): string {
  if (held === 'hen') return bot && isBotName(bot) ? t('game.setup.computer', { level: t(`game.bots.${bot}`) }) : '';
  if (lent) return t('lobby.seat.lent');
  if (held === 'nobody') return t('lobby.seat.waiting');
  return t(`lobby.seat.${away ? 'away' : held}`);
}
