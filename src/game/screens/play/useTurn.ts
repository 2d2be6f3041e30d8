import { useState } from 'react';
import { useSettings } from '../../../settings/context';
import type { InputMethod } from '../../../storage/item';
import type { Tile } from '../../../tiles/tile';
import type { Phrase } from '../../../words/phrase';
import { advise } from '../../coach/advise';
import { emptyHandAdvice, misfitAdvice, refusalAdvice } from '../../match/talk';
import { moveRefusal } from '../../rules/refusal';
import type { Move, Play, Round } from '../../rules/round';
import type { Place } from '../../rules/table';
import { legalMoves, viewOf } from '../../rules/view';
import type { TurnClock } from './useTurnClock';

/** What has happened since the last move. */
interface Pondering {
  readonly selected?: Tile | undefined;
  readonly hinted?: Place | undefined;
  /** A refusal or a hint, which takes the prompt's place. */
  readonly note?: Phrase | undefined;
}

export interface Turn extends Pondering {
  /** Whether a person can act now. */
  readonly active: boolean;
  readonly playable: readonly Tile[];
  pick(tile: Tile, method: InputMethod): void;
  place(place: Place | undefined, method: InputMethod): void;
  cluck(method: InputMethod): void;
  keep(method: InputMethod): void;
  hint(): void;
}

/** Turns a person's taps into moves, or into the reason why not. */
export function useTurn(round: Round, active: boolean, clock: TurnClock, commit: (move: Move) => void): Turn {
  const { input, markPlayable } = useSettings();
  const by = round.turn;
  const plays = active ? legalMoves(round).filter((move) => move.kind === 'play') : [];
  const playable = [...new Set(plays.map(({ tile }) => tile))];
  const [kept, setKept] = useState<Pondering & { round: Round }>();
  const now: Pondering = !active ? {} : kept?.round === round ? kept : { selected: round.drawn && playable[0] };
  const ponder = (changes: Pondering): void => setKept({ ...now, ...changes, round });

  function attempt(move: Move, method: InputMethod): void {
    clock.acted(method);
    const refusal = moveRefusal(round, move);
    if (!refusal) return commit(move);
    // A tile that fits nowhere was counted when it was picked up.
    if (move.kind === 'play' && playable.includes(move.tile)) clock.misfit(move.tile);
    ponder({ note: refusalAdvice(round, refusal) });
  }

  function lay({ tile, place }: Pick<Play, 'tile' | 'place'>, method: InputMethod): void {
    // The last-tile call is a race, which nobody is asked to run with a switch or their eyes.
    const call = input !== 'touch' && plays.some((play) => play.call);
    attempt({ kind: 'play', by, tile, place, call }, method);
  }

  function pick(tile: Tile, method: InputMethod): void {
    clock.acted(method);
    const ways = plays.filter((play) => play.tile === tile);
    const [first] = ways;
    if (!first) {
      if (tile !== now.selected) clock.misfit(tile);
      return ponder({ selected: tile, hinted: undefined, note: misfitAdvice(round, tile) });
    }
    // Each choice is slow by switch or dwell, so one that changes nothing is not asked for.
    const oneWay = ways.every(({ place }) => place?.number === first.place?.number);
    if (!first.place || (input !== 'touch' && oneWay)) return lay(first, method);
    if (tile !== now.selected) ponder({ selected: tile, hinted: undefined, note: undefined });
  }

  function place(chosen: Place | undefined, method: InputMethod): void {
    const tile = chosen ? now.selected : round.opening;
    if (tile) return lay({ tile, place: chosen }, method);
    if (chosen) ponder({ note: emptyHandAdvice(round, chosen, markPlayable === 'on') });
  }

  function hint(): void {
    clock.hinted();
    const { move, reason } = advise(viewOf(round));
    const play = move.kind === 'play' ? move : undefined;
    ponder({ selected: play?.tile, hinted: play?.place, note: reason });
  }

  return {
    ...now,
    active,
    playable,
    pick,
    place,
    hint,
    cluck: (method) => attempt({ kind: round.yard.length > 0 || round.drawn ? 'draw' : 'pass', by }, method),
    keep: (method) => attempt({ kind: 'pass', by }, method),
  };
}
