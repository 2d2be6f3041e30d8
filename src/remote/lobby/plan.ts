import { FOX } from '../../game/match/hens';
import { LONGEST_NAME } from '../../game/match/names';
import { isHere, isRemote, rulesOf, seatsInPlay, type Setup } from '../../game/match/setup';
import type { Supports } from '../../game/match/supports';
import type { RefereedSupports, TablePlan } from '../protocol';

/** A name as the hub takes it. Cutting it never leaves half an emoji. */
export function nameForHub(name: string): string {
  const oneLine = name.replace(/\p{Cc}+/gu, ' ').trim();
  return oneLine
    .slice(0, LONGEST_NAME)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

export function supportsForHub({ hand, autoDraw, counting }: Supports): RefereedSupports {
  return { ...(hand && { hand }), ...(autoDraw && { autoDraw }), ...(counting && { counting }) };
}

/** All that the hub is told of a set-up. A guest brings their own name and supports. */
export function planOf(setup: Setup, pace: TablePlan['pace']): TablePlan {
  const seats = seatsInPlay(setup).map((seat): TablePlan['seats'][number] => {
    const { name, hen, bot, supports } = seat;
    if (isRemote(seat)) return { name: '', hen, remote: true, supports: {} };
    return { name: nameForHub(name), hen, ...(bot && { bot }), supports: bot ? {} : supportsForHub(supports) };
  });
  if (setup.fox) seats.push({ name: '', hen: FOX, bot: setup.fox, supports: {} });
  return { rules: rulesOf(setup), pace, seats };
}

/** By seat, the whole supports of the people on the host's device. */
export function ownSupports(setup: Setup): Record<number, Supports> {
  return Object.fromEntries(seatsInPlay(setup).flatMap((seat, at) => (isHere(seat) ? [[at, seat.supports]] : [])));
}
