import type { InputMethod } from '../../storage/item';
import type { Tile } from '../../tiles/tile';
import { lastRound, type Game, type Player } from '../rules/game';
import { handOf, type Round } from '../rules/round';
import { handScore } from '../rules/score';
import { viewOf, type SeatView } from '../rules/view';
import { sumChoices } from './counting';
import {
  awaitsDrawingTheRest,
  isCurtained,
  isOpenHand,
  personToMove,
  seatToCall,
  seatToCount,
  sharesScreen,
  type Match,
  type MatchEvent,
} from './match';
import type { CountingHelp, Supports } from './supports';

/**
 * How a screen acts on a match. `method` is given only when a person made the event.
 * A referee on another machine gives a promise, which settles once it has answered.
 */
export type Send = (event: MatchEvent, method?: InputMethod) => void | Promise<void>;

/** The seat of a screen that shows only the table, such as a television. */
export const NO_SEAT = -1;

/** A hand that its seat is asked to count, once the round is over. */
export interface CountingTask {
  readonly seat: number;
  readonly hand: readonly Tile[];
  readonly help: CountingHelp;
  /** The sums to choose from. */
  readonly choices: readonly number[];
  readonly settings: Supports['settings'];
}

/** All that the screens get: plain JSON with no seed, no hidden hand and nothing of the yard but its size. */
export interface MatchView extends SeatView, Pick<Round, 'turn' | 'ending'> {
  readonly players: readonly Player[];
  /** From 0. */
  readonly roundNumber: number;
  /** The game's finished rounds, which hide nothing. */
  readonly finished: Game;
  /** For each seat, its hand if everyone may see that. */
  readonly openHands: readonly (readonly Tile[] | null)[];
  /** Several people are playing on this screen. */
  readonly shared: boolean;
  /** The seat's own hand is behind the curtain, so `hand` is empty. */
  readonly curtained: boolean;
  /** Play waits for this seat, which must first open the curtain if there is one. */
  readonly toMove: boolean;
  /** Only draws are left, and a person is asked to make them all. */
  readonly stuck: boolean;
  readonly canTakeBack: boolean;
  /** The seat that can still call its last tile. */
  readonly toCall: number | undefined;
  readonly counting: CountingTask | undefined;
  readonly settings: Supports['settings'];
}

function countingTask(match: Match): CountingTask | undefined {
  const seat = seatToCount(match);
  if (seat === undefined) return undefined;
  const round = lastRound(match.game);
  const hand = handOf(round, seat);
  const { counting: help = 'alone', settings } = match.supports[seat] ?? {};
  return { seat, hand, help, choices: sumChoices(handScore(hand, round.rules), match.seed + round.number), settings };
}

export function matchView(match: Match, seat: number): MatchView {
  const { game } = match;
  const round = lastRound(game);
  const curtained = isCurtained(match, seat);
  return {
    turn: round.turn,
    ending: round.ending,
    players: game.players,
    roundNumber: round.number,
    finished: { ...game, rounds: game.rounds.filter(({ ending }) => ending) },
    openHands: round.hands.map((hand, other) => (isOpenHand(match, other) ? hand : null)),
    shared: sharesScreen(match, seat),
    curtained,
    toMove: personToMove(match) === seat,
    stuck: awaitsDrawingTheRest(match),
    canTakeBack: match.takeBackTo !== undefined,
    toCall: seatToCall(match),
    counting: countingTask(match),
    settings: match.supports[seat]?.settings,
    // The spreads come last: in Node 20, adding fields after a leading spread is slow and fills the heap.
    ...viewOf(round, seat),
    ...(curtained && { hand: [], drawn: undefined }),
  };
}

/** Whether the seat can see its hand and act now. */
export function canAct({ toMove, curtained }: MatchView): boolean {
  return toMove && !curtained;
}

/** Names where a round stands, so that a screen can tell a new position from another copy of the same one. */
export function positionOf({ moves }: SeatView): string {
  const last = moves.at(-1);
  return [moves.length, ...(last?.kind === 'play' ? [last.tile.id, last.place?.id, last.call] : [last?.kind])].join();
}
