import { advance } from '../../../../src/activities/run/advance';
import { startRun } from '../../../../src/activities/run/deal';
import { isBoardOver, turnOf, type Run, type RunPlan } from '../../../../src/activities/run/run';
import { isRightAtFirstTry, isScored, type Item } from '../../../../src/storage/item';
import { LIMITS } from '../../limits';

const MOMENT = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;

/** What a simulated client does to let a tile's time run out. */
export const WAIT = 'wait';

/** A real run. `dealt` takes the place of parts of its first board, so that an example can name its tiles. */
export function runOf(level: number, plan: Partial<RunPlan> = {}, dealt = {}) {
  const first = startRun(
    { activity: 'sorting:executive-function', level, seed: 1, runId: 'run', ...plan },
    LIMITS.landscape,
    MOMENT,
  );
  const game = {
    run: { ...first, board: { ...first.board, state: { ...first.board.state, ...dealt } } } as Run,
    send(event) {
      game.run = advance(game.run, { ...event, at: MOMENT });
    },
    /** Lets waits pass and boards be dealt, up to the next question. */
    settle() {
      while (!game.run.finished && turnOf(game.run).kind !== 'choose')
        game.send({ kind: isBoardOver(game.run) ? 'next' : 'elapse' });
    },
    /** Gives these answers in order, and returns the items so far. */
    answer(...ids: string[]): readonly Item[] {
      for (const id of ids) {
        game.settle();
        game.send(id === WAIT ? { kind: 'elapse' } : id === 'undo' ? { kind: id } : { kind: 'choose', id });
      }
      return game.run.items;
    },
    /** Plays to the end. The client gets the board's state, and the turn only to put a miss right. */
    playAs(client: (state, turn, run: Run) => string): readonly Item[] {
      for (game.settle(); !game.run.finished; game.settle())
        game.answer(client(game.run.board.state, turnOf(game.run), game.run));
      return game.run.items;
    },
  };
  return game;
}

export const errorsOf = (items: readonly Item[], kind: string): number =>
  items.flatMap(({ responses }) => responses).filter(({ error }) => error === kind).length;

/** The items that were right at the first try, and those that accuracy is out of. */
export function scoreOf(items: readonly Item[]): [right: number, of: number] {
  const scored = items.filter(isScored);
  return [scored.filter(isRightAtFirstTry).length, scored.length];
}
