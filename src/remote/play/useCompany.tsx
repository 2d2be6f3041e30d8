import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { nameOf } from '../../game/match/names';
import type { Company, Offer, SeatMark, Shout } from '../../game/screens/company';
import { SHOUT_SHOWN_MS } from '../../game/screens/play/useCommentary';
import { announce } from '../../ui/input/announce';
import { playEffect } from '../../ui/sound/effects';
import { say } from '../../ui/sound/speech';
import { phrase, type Phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import type { Reacted } from '../protocol';
import type { Commands } from '../useCommands';
import type { Seen, TableLink } from '../useTable';
import { Picture } from './pictures';
import type { Play, Shown } from './shownPlay';
import { useLasting } from './useLasting';

/** Speaks each reaction as it comes, and gives it for as long as it is shown. */
function useReaction(reacted: Reacted | undefined, { seats }: Seen): Reacted | undefined {
  const { t } = useWords();
  const [over, setOver] = useState(reacted);
  const fresh = reacted === over ? undefined : reacted;
  const tell = useEffectEvent(({ seat, reaction }: Reacted) => {
    const words = t(`remote.say.reactions.${reaction}`);
    announce(`${seats[seat]?.name}: ${words}`);
    void say(words, { queue: true });
  });
  useEffect(() => {
    if (!fresh) return;
    tell(fresh);
    const timer = setTimeout(() => setOver(fresh), SHOUT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [fresh]);
  return fresh;
}

/** Calls `tell` each time that there comes to be something new. */
function useTelling(news: unknown, tell: () => void): void {
  const told = useEffectEvent(tell);
  useEffect(() => {
    if (news) told();
  }, [news]);
}

interface Happenings {
  table: TableLink;
  seen: Seen;
  live: Play;
  shown: Shown;
  commands: Commands;
  /** What is wrong with the line, or with the last command. */
  trouble: Phrase | undefined;
  onDoor(): void;
  onReactions: (() => void) | undefined;
}

/** Turns what the hub says about the people at a table into what the game's screens show of them. */
export function useCompany(happenings: Happenings): Company {
  const { table, seen, live, shown, commands, trouble, onDoor, onReactions } = happenings;
  const { t, text } = useWords();
  const { seats, isHost, knocking } = seen;
  const { view, counter } = shown.play;
  const named = (seat: number): { name: string } => ({ name: nameOf(view, seat) });

  const reacted = useReaction(table.reacted, seen);
  const shout = useMemo((): Shout | undefined => {
    if (!reacted) return undefined;
    const { seat, reaction } = reacted;
    return { seat, phrase: phrase(`remote.say.reactions.${reaction}`), picture: <Picture of={reaction} /> };
  }, [reacted]);
  // A hub that stops drops the devices one by one, so its last word on who is away is not believed.
  const isUp = table.line === 'open';
  const marks = useMemo(
    () =>
      seats.map(({ away, lent }, seat): SeatMark | undefined => {
        if (reacted?.seat === seat) return { picture: <Picture of={reacted.reaction} /> };
        const state = lent ? 'lent' : away && isUp && 'away';
        return state ? { picture: <Picture of={state} />, word: t(`remote.${state}`) } : undefined;
      }),
    [seats, reacted, isUp, t],
  );

  const awaited = counter ?? (view.ending || view.stuck ? undefined : view.turn);
  const awaitedSeat = seats[awaited ?? -1];
  const missing = useLasting(awaitedSeat?.away && !awaitedSeat.lent ? awaited : undefined);
  const isLent = !view.ending && seats[view.seat]?.lent === true;
  const isCalledOn = shown.behind && live.view.toMove;
  const guest = knocking.at(-1);

  const speak = (words: Phrase): void => void say(text(words), { queue: true });
  useTelling(seats[view.seat]?.lent, () => speak(phrase('remote.say.lent')));
  useTelling(isCalledOn, () => {
    playEffect('chime');
    speak(phrase('remote.say.yourTurnNext'));
  });
  useTelling(guest?.guest, () => {
    playEffect('clack');
    announce(t('remote.say.knock'));
    speak(phrase('remote.say.knock'));
  });

  function status(): Phrase | undefined {
    if (trouble) return trouble;
    if (view.toMove || view.counting) return undefined;
    if (isCalledOn) return phrase('remote.say.yourTurnNext');
    if (guest && !view.stuck)
      return guest.name ? phrase('remote.knocking', { name: guest.name }) : phrase('remote.screenKnocking');
    if (shown.behind) return onReactions && phrase('remote.goneOn');
    if (isLent && !view.stuck) return phrase('remote.say.lent');
    if (missing !== undefined) return phrase('remote.waitsFor', named(missing));
    if (counter !== undefined) return phrase('remote.counting', named(counter));
    if (awaited === undefined) return undefined;
    if (awaitedSeat?.lent) return phrase('remote.henPlaysFor', named(awaited));
    return awaitedSeat?.reading ? phrase('remote.reading', named(awaited)) : undefined;
  }

  function offer(): Offer | undefined {
    const onSeat = (kind: 'lend' | 'give-back', seat: number) => () => void commands.give({ kind, seat });
    if (isLent) return { icon: 'undo', label: t('remote.say.takeBack'), onActivate: onSeat('give-back', view.seat) };
    if (!isHost || missing === undefined || trouble) return undefined;
    return { icon: 'play', label: t('remote.lendFor', named(missing)), onActivate: onSeat('lend', missing) };
  }

  return {
    marks,
    shout,
    status: status(),
    offer: offer(),
    shortcut: guest
      ? { icon: 'door', label: t('remote.answerDoor'), onActivate: onDoor, urgent: true }
      : onReactions && { icon: 'bubble', label: t('remote.react'), onActivate: onReactions },
    counting: counter !== undefined && !view.counting,
  };
}
