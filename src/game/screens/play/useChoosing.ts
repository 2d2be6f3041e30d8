import { startTransition, useOptimistic, useState } from 'react';
import { useSettings } from '../../../settings/context';
import type { InputMethod } from '../../../storage/item';
import { includesTile, sameTile, type Tile } from '../../../tiles/tile';
import type { Phrase } from '../../../words/phrase';
import { advise } from '../../coach/advise';
import { moveEvent } from '../../match/match';
import { emptyHandAdvice, misfitAdvice, refusalAdvice } from '../../match/talk';
import { canAct, positionOf, type MatchView, type Send } from '../../match/view';
import { refusalFor } from '../../rules/refusal';
import type { Move, Play } from '../../rules/round';
import type { Place } from '../../rules/table';
import { movesFor } from '../../rules/view';

/** What a person has done since the last move. */
interface Pondering {
  readonly selected?: Tile | undefined;
  readonly hinted?: Place | undefined;
  /** A refusal or a hint, which takes the prompt's place. */
  readonly note?: Phrase | undefined;
}

/** A person's way to a move: picking a tile up, trying a place, asking for a hint. */
export interface Choosing extends Pondering {
  readonly playable: readonly Tile[];
  /** A tile that has been played, until the screen shows the move. */
  readonly leaving: Tile | undefined;
  /** A move that has been sent, until the referee answers. */
  readonly travelling: Move | undefined;
  pick(tile: Tile, method: InputMethod): void;
  place(place: Place | undefined, method: InputMethod): void;
  cluck(method: InputMethod): void;
  keep(method: InputMethod): void;
  /** A hint that the app gives unasked has no method. */
  hint(method?: InputMethod): void;
}

/** Turns a person's taps into events to send, or into the reason why a move would be refused. */
export function useChoosing(view: MatchView, send: Send): Choosing {
  const { input, markPlayable } = useSettings();
  const by = view.seat;
  const active = canAct(view);
  const plays = active ? movesFor(view).filter((move) => move.kind === 'play') : [];
  const playable = [...new Map(plays.map(({ tile }) => [tile.id, tile])).values()];
  const position = positionOf(view);
  const [kept, setKept] = useState<Pondering & { position: string }>();
  const now: Pondering = !active ? {} : kept?.position === position ? kept : { selected: view.drawn && playable[0] };
  const ponder = (changes: Pondering): void => setKept({ ...now, ...changes, position });
  const [leaving, setLeaving] = useOptimistic<Tile | undefined>(undefined);
  const [travelling, setTravelling] = useState<Move>();

  function make(move: Move, method: InputMethod): void {
    // Take back can return to this position, and the tile must not be in hand again then.
    setKept(undefined);
    const answered = send(moveEvent(move), method);
    if (!answered) return;
    setTravelling(move);
    void answered.then(() => setTravelling(undefined));
  }

  function attempt(move: Move, method: InputMethod): void {
    const refusal = refusalFor(view, move);
    if (!refusal && move.kind === 'play') {
      // A play changes the whole screen. The tile answers the finger first, and the rest is drawn in slices.
      return startTransition(() => {
        setLeaving(move.tile);
        make(move, method);
      });
    }
    if (!refusal) return make(move, method);
    // A tile that fits nowhere was counted when it was picked up.
    if (move.kind === 'play' && includesTile(playable, move.tile)) {
      void send({ kind: 'misfit', by, tile: move.tile.id }, method);
    }
    ponder({ note: refusalAdvice(view, refusal) });
  }

  function lay({ tile, place }: Pick<Play, 'tile' | 'place'>, method: InputMethod): void {
    // The last-tile call is a race, which nobody is asked to run with a switch or their eyes.
    const call = input !== 'touch' && plays.some((play) => play.call);
    attempt({ kind: 'play', by, tile, place, call }, method);
  }

  function pick(tile: Tile, method: InputMethod): void {
    const ways = plays.filter((play) => sameTile(play.tile, tile));
    const [first] = ways;
    const inHand = sameTile(tile, now.selected);
    if (!first) {
      if (!inHand) void send({ kind: 'misfit', by, tile: tile.id }, method);
      return ponder({ selected: tile, hinted: undefined, note: misfitAdvice(view, tile) });
    }
    // Each choice is slow by switch or dwell, so a choice that changes nothing is not asked for.
    const oneWay = ways.every(({ place }) => place?.number === first.place?.number);
    if (!first.place || (input !== 'touch' && oneWay)) return lay(first, method);
    if (!inHand) ponder({ selected: tile, hinted: undefined, note: undefined });
  }

  function place(chosen: Place | undefined, method: InputMethod): void {
    const tile = chosen ? now.selected : view.opening;
    if (tile) return lay({ tile, place: chosen }, method);
    if (chosen) ponder({ note: emptyHandAdvice(view, chosen, markPlayable === 'on') });
  }

  function hint(method?: InputMethod): void {
    void send({ kind: 'hint', by }, method);
    const { move, reason } = advise(view);
    const play = move.kind === 'play' ? move : undefined;
    ponder({ selected: play?.tile, hinted: play?.place, note: reason });
  }

  return {
    ...now,
    playable,
    leaving: travelling?.kind === 'play' ? travelling.tile : leaving,
    travelling,
    pick,
    place,
    hint,
    cluck: (method) => attempt({ kind: view.yardCount > 0 || view.drawn ? 'draw' : 'pass', by }, method),
    keep: (method) => attempt({ kind: 'pass', by }, method),
  };
}
