import type { InputMethod, Item } from '../../storage/item';
import type { Tile } from '../../tiles/tile';
import { handOf, type Move, type Round } from '../rules/round';
import { legalMoves } from '../rules/view';
import { placesForTurn } from './talk';

/** How one person's turn went. Times leave out pauses, the curtain and time in the background. */
export interface TurnReport {
  readonly seat: number;
  /** The position in which the turn's last move was chosen. */
  readonly round: Round;
  readonly move: Move;
  readonly ms: number;
  readonly misfits: readonly { readonly tile: Tile; readonly ms: number }[];
  readonly hints: number;
  readonly input: InputMethod;
  readonly supports: readonly string[];
}

type Filing = Pick<Item, 'id' | 'runId' | 'index' | 'time'> & { cues?: Omit<Item['cues'], 'app'> };

/** A turn as a measured item for a client's record. It names nobody. */
export function turnItem(report: TurnReport, { cues, ...filing }: Filing): Item {
  const { seat, round, move, ms, misfits, hints, input, supports } = report;
  const hand = handOf(round, seat);
  const needed = round.moves.length > 0 ? placesForTurn(round).map(({ number }) => number) : [round.opening.low];
  const choiceOf = (made: Move): string => (made.kind === 'play' ? made.tile.id : made.kind);
  return {
    ...filing,
    board: round.number,
    activity: 'chicken-foot',
    level: null,
    dials: { ...round.rules },
    durationMs: ms,
    asked: `has ${[...new Set(needed)].sort((a, b) => a - b).join(' or ')}`,
    shown: hand.map(({ id }) => id),
    answers: [...new Set(legalMoves(round).map(choiceOf))],
    choices: hand.length,
    responses: [
      ...misfits.map((tried) => ({ choice: tried.tile.id, ms: tried.ms, right: false })),
      { choice: choiceOf(move), ms, right: true },
    ],
    result: 'measured',
    measure: 'misfits',
    value: misfits.length,
    supports: [...supports],
    errorless: false,
    cues: { verbal: 0, visual: 0, physical: 0, ...cues, app: hints },
    counted: true,
    input,
    medium: 'screen',
    seat,
  };
}
