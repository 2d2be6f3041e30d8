import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { useSettings } from '../../../settings/context';
import { announce } from '../../../ui/input/announce';
import { scanLoopMs } from '../../../ui/input/scan';
import { phrase, type Phrase } from '../../../words/phrase';
import { useWords } from '../../../words/useWords';
import { isOpenHand, isPerson, makeMove, peopleOf, seatWithScreen, type Match } from '../../match/match';
import { nameOf } from '../../match/names';
import { promptFor } from '../../match/talk';
import type { TurnReport } from '../../match/turnItem';
import { lastRound } from '../../rules/game';
import { isStuck, type Move, type Round } from '../../rules/round';
import { useAutoMoves } from './useAutoMoves';
import { useTableTalk, type Call } from './useTableTalk';
import { useTurn, type Turn } from './useTurn';
import { useTurnClock } from './useTurnClock';

export interface Lesson {
  /** What to say in place of the usual prompt. */
  prompt(round: Round): Phrase | undefined;
  onSkip(): void;
}

export interface PlayOptions {
  match: Match;
  /** Called with every move. The caller keeps the match, and saves it if it wants to. */
  onChange(match: Match): void;
  /** Called as each person's turn ends. */
  onTurn?(report: TurnReport): void;
  /** Stops the bots and the clock, as Pause does. */
  held?: boolean;
  lesson?: Lesson;
}

export interface Play {
  readonly stage: RefObject<HTMLDivElement | null>;
  /** The person who has the screen. */
  readonly seat: number;
  /** Their hand is behind the curtain, which `reveal` opens once it is their turn. */
  readonly hidden: boolean;
  readonly reveal: (() => void) | undefined;
  /** Only draws are left, and a person is asked to make them all. */
  readonly stuck: boolean;
  readonly turn: Turn;
  readonly prompt: Phrase;
  readonly call: Call | undefined;
  /** Where the newest tile set out from. */
  readonly from: DOMRect | undefined;
}

function originOf(move: Move, stage: Element | null): DOMRect | undefined {
  if (move.kind !== 'play') return undefined;
  const seat = `[data-seat="${move.by}"]`;
  const source = [`:is([data-hand], ${seat}) [data-tile="${move.tile.id}"]`, `${seat} svg`]
    .map((selector) => stage?.querySelector(selector))
    .find(Boolean);
  return source?.getBoundingClientRect();
}

/** Runs a round at the screen: whose hand shows, who may act, what is said, and the moves that make themselves. */
export function usePlay({ match, onChange, onTurn, held = false, lesson }: PlayOptions): Play {
  const { t } = useWords();
  const settings = useSettings();
  const round = lastRound(match.game);
  const stage = useRef<HTMLDivElement>(null);
  const [from, setFrom] = useState<DOMRect>();

  const seat = seatWithScreen(match);
  const people = peopleOf(match).length;
  const [revealed, setRevealed] = useState<number>();
  if (revealed !== undefined && revealed !== seat) setRevealed(undefined);
  const hidden = people > 1 && !isOpenHand(match, seat) && revealed !== seat;
  const stuck = people > 0 && isStuck(round);
  const personToMove = !round.ending && !stuck && isPerson(match, round.turn);
  const active = personToMove && !hidden;
  const marking = settings.markPlayable === 'on';

  const clock = useTurnClock(active && !held);
  function commit(move: Move): void {
    const tally = active && move.kind !== 'draw' ? clock.close() : undefined;
    const given = { marked: marking, 'auto-draw': match.supports[seat]?.autoDraw };
    const supports = Object.entries(given).flatMap(([name, on]) => (on ? [name] : []));
    if (tally) onTurn?.({ ...tally, seat, round, move, supports });
    if (move.kind === 'play') setFrom(originOf(move, stage.current));
    onChange(makeMove(match, move));
  }
  const turn = useTurn(round, active, clock, commit);

  const name = nameOf(match.game, round.turn);
  const holding = turn.selected !== undefined;
  const asked =
    active || stuck ? (turn.note ?? lesson?.prompt(round) ?? promptFor(round, marking, holding)) : undefined;
  const waiting = round.ending
    ? phrase('game.roundOver')
    : phrase(personToMove ? 'game.passTo' : 'game.turnOf', { name });
  const { call, heard } = useTableTalk(match.game, held ? undefined : asked, turn.note);
  useAutoMoves(match, !held && !stuck && (active || !personToMove), heard, commit);

  // Open hands have no curtain to say that the screen has passed to someone else.
  const passedTo = people > 1 && active && isOpenHand(match, seat) ? t('game.turnOf', { name }) : undefined;
  useEffect(() => {
    if (passedTo) announce(passedTo);
  }, [passedTo]);

  const cueing = active && !held && settings.cueDelay > 0;
  const cue = useEffectEvent(turn.hint);
  useEffect(() => {
    if (!cueing) return;
    const timer = setTimeout(cue, Math.max(settings.cueDelay * 1000, 2 * scanLoopMs(settings)));
    return () => clearTimeout(timer);
  }, [cueing, round, settings]);

  const reveal = personToMove ? () => setRevealed(seat) : undefined;
  return { stage, seat, hidden, reveal, stuck, turn, prompt: asked ?? waiting, call, from };
}
