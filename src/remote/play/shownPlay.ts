import type { MatchView } from '../../game/match/view';
import { lastRound, type Game } from '../../game/rules/game';
import { viewOf } from '../../game/rules/view';
import type { Seen } from '../useTable';

export type Play = NonNullable<Seen['play']>;

/** The round that a device's own person has come to, which can be behind the table's. */
export interface Shown {
  readonly play: Play;
  /** The table has gone on to a later round. */
  readonly behind: boolean;
  /** The person has asked to go on. */
  readonly done: boolean;
}

export const showing = (play: Play): Shown => ({ play, behind: false, done: false });

/** The view as it was when the last of these rounds ended, with nothing left to do. */
function viewAtEnd(view: MatchView, finished: Game): MatchView {
  const round = lastRound(finished);
  return {
    ...view,
    ...viewOf(round, view.seat),
    ...{ finished, turn: round.turn, ending: round.ending },
    openHands: round.hands.map((hand, seat) => (view.openHands[seat] ? hand : null)),
    ...{ toMove: false, stuck: false, canTakeBack: false, toCall: undefined, counting: undefined },
  };
}

/** The end of a round stays until the person is done with it. That holds even if the news of it never came. */
export function withNews(shown: Shown, live: Play): Shown {
  const { game, view } = shown.play;
  if (live.game === game && live.view.roundNumber === view.roundNumber) return { ...shown, play: live, behind: false };
  if (shown.done) return showing(live);
  if (shown.behind) return shown;
  const known = live.game === game ? live.view.finished : view.finished;
  const rounds = known.rounds.slice(0, view.roundNumber + 1);
  if (rounds.length <= view.roundNumber) return showing(live);
  const play = { ...shown.play, counter: undefined, view: viewAtEnd(view, { ...known, rounds }) };
  return { play, behind: true, done: false };
}

/** The score sheet leaves out a round whose tiles are still being counted. */
export function withoutSums({ view, counter }: Play): MatchView {
  if (counter === undefined) return view;
  return { ...view, finished: { ...view.finished, rounds: view.finished.rounds.slice(0, view.roundNumber) } };
}
