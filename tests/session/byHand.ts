import { turnOf, type Run, type RunEvent } from '../../src/activities/run/run';
import { moveEvent, type MatchEvent } from '../../src/game/match/match';
import { lastRound } from '../../src/game/rules/game';
import { legalMoves } from '../../src/game/rules/view';
import { advanceSession } from '../../src/session/advance';
import { savedGameOf } from '../../src/session/gameStep';
import { newRecord, takeUp, type OpenSession, type OwnGoal, type SessionEvent } from '../../src/session/session';
import { stripOf } from '../../src/session/strip';
import { outcomeOf } from '../../src/storage/item';
import type { PlanStep } from '../../src/storage/records/plan';

export const STARTED = '2026-03-02T10:00:00.000-08:00';
export const FELT = { width: 1110, height: 580, minSide: 48, maxTiles: 55, colors: true };
export const [A, B] = [0, 1];

export const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

export const stepOf = (activity: string, more: Partial<PlanStep> = {}): PlanStep => ({
  activity,
  length: { unit: 'items', amount: 20 },
  medium: 'screen',
  ...more,
});
const ONE_ROUND = { unit: 'rounds', amount: 1 } as const;
export const spyStep = (together: string, level = 3) =>
  stepOf('i-spy', { level, dials: { together, goal: 3 }, length: ONE_ROUND });
export const gameStep = (dials = {}) => stepOf('chicken-foot', { length: ONE_ROUND, dials });

/** A session of these steps for some clients, with a JSON round trip after every event. Each event takes a second. */
export function sitDown(steps: PlanStep[], clients = 1, seed = 4, goals: OwnGoal[][] = []) {
  const seats = Array.from({ length: clients }, (_, number) => {
    const given = { id: `record-${number}`, clientId: `client-${number}`, startedAt: STARTED };
    const record = newRecord({ ...given, ...(clients > 1 && { groupId: 'group', seat: number }) }, steps);
    return {
      number,
      name: `Client ${'ABCDEF'[number]}`,
      settings: {},
      levels: {},
      goals: goals[number],
      record,
      items: [],
    };
  });
  let visits = 0;
  const play = {
    now: Date.parse(STARTED),
    session: takeUp({ visit: 'first', seed, now: Date.parse(STARTED), seats }) as OpenSession,
    send(event: SessionEvent) {
      play.now += 1000;
      play.session = throughJson(advanceSession(play.session, throughJson({ ...event, now: play.now })));
    },
    open(at = 0) {
      play.send({ kind: 'open', at });
      play.send({ kind: 'fit', limits: FELT, aids: {}, input: 'touch' });
      return play;
    },
    /** Takes the session up again from only what is saved, perhaps without some seats. */
    reload(keeps = (_seat: number) => true) {
      const { session } = play;
      const game = savedGameOf(session);
      const games = [...session.games.filter(({ id }) => id !== game?.id), ...(game ? [game] : [])];
      const kept = session.seats.filter(({ number }) => keeps(number));
      play.session = throughJson(takeUp({ visit: `visit${++visits}`, seed, now: play.now, seats: kept, games }));
      return play;
    },
    run: () => play.session.step!.run as Run,
    turn: () => turnOf(play.run()),
    round: () => lastRound(play.session.step!.match!.game),
    named: () => stripOf(play.session).seat,
    seat: (number = A) => play.session.seats.find((seat) => seat.number === number)!,
    items: (number = A) => play.seat(number).items,
    outcomes: (number = A) => play.items(number).map(outcomeOf),
    act: (event: RunEvent) => play.send({ kind: 'run', event }),
    cue: (cue: 'verbal' | 'visual' | 'physical', seat = play.named()!) => play.send({ kind: 'cue', cue, seat }),
    choose: (id: string) => play.act({ kind: 'choose', id }),
    /** Lets waits and finished boards pass. */
    onward() {
      while (!play.run().finished && play.turn().kind !== 'choose') {
        play.act({ kind: play.turn().kind === 'done' ? 'next' : 'elapse' });
      }
    },
    right() {
      play.onward();
      play.choose(play.turn().right[0]);
    },
    wrong() {
      play.onward();
      const { choices, right, tools = [] } = play.turn();
      const tried = play.run().open.responses.map(({ choice }) => choice);
      play.choose(choices.find((id) => ![...right, ...tools, ...tried].includes(id)));
    },
    tell: (event: MatchEvent) => play.send({ kind: 'match', event, input: 'touch' }),
    move: () => play.tell(moveEvent(legalMoves(play.round())[0]!)),
  };
  return play;
}
