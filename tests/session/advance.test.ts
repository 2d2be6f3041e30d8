import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../src/game/rules/view';
import { savedGameOf } from '../../src/session/gameStep';
import { lengthLeft } from '../../src/session/steps';
import { stripOf } from '../../src/session/strip';
import { anItem } from '../storage/examples';
import { A, B, gameStep, sitDown, spyStep, STARTED, stepOf } from './byHand';

type Play = ReturnType<typeof sitDown>;

const cuesOf = (play: Play, seat: number) => play.items(seat).reduce((sum, { cues }) => sum + cues.physical, 0);
const scoresOf = (play: Play) =>
  [A, B].map((seat) => play.run().board.state.taken.filter((take) => take.seat === seat).length);

describe('I Spy in a group', () => {
  /** A has found one tile, and the strip now names B. */
  function namingB(together: string) {
    const play = sitDown([spyStep(together)], 2).open();
    play.onward();
    if (together === 'race') play.choose('claim-0');
    if (together === 'caller') play.right();
    play.right();
    play.onward();
    if (together === 'race') play.choose('claim-1');
    if (together === 'caller') play.right();
    expect(play.named()).toBe(B);
    return play;
  }

  describe.each(['turns', 'race', 'caller'])('%s: while the strip names B', (together) => {
    test('a cue goes on B’s item', () => {
      const play = namingB(together);
      play.cue('physical');
      play.right();
      expect([play.outcomes(A), play.outcomes(B), cuesOf(play, B)]).toEqual([['independent'], ['cued'], 1]);
    });

    test('Skip is B’s miss, and the scores stand', () => {
      const play = namingB(together);
      play.act({ kind: 'skip' });
      expect([play.outcomes(A), play.outcomes(B), scoresOf(play)]).toEqual([['independent'], ['missed'], [1, 0]]);
    });

    test('Don’t count leaves out B’s item', () => {
      const play = namingB(together);
      play.send({ kind: 'dont-count', seat: B });
      expect(stripOf(play.session).leftOut).toBe(true);
      play.right();
      expect([play.outcomes(A), play.outcomes(B)]).toEqual([['independent'], ['not counted']]);
    });
  });

  test('an unclaimed clue names nobody, and skipping it is nobody’s miss', () => {
    const play = sitDown([spyStep('race')], 2).open();
    play.onward();
    expect(play.named()).toBeUndefined();
    play.act({ kind: 'skip' });
    expect([play.items(A), play.items(B), play.run().board.number]).toEqual([[], [], 1]);
  });

  test('a cue for B stays B’s when A takes the tile, and does not touch B’s next clue', () => {
    const play = sitDown([spyStep('race')], 2).open();
    play.onward();
    play.cue('physical', B);
    for (const seat of [A, B]) {
      play.choose(`claim-${seat}`);
      play.right();
      play.onward();
    }
    expect([play.outcomes(A), play.outcomes(B)]).toEqual([['independent'], ['not counted', 'independent']]);
    expect([cuesOf(play, A), cuesOf(play, B)]).toEqual([0, 1]);
  });

  test('help with a call is the caller’s, and the finder is timed from the clue', () => {
    const play = sitDown([spyStep('caller')], 2).open();
    play.onward();
    expect(play.named()).toBe(B);
    play.cue('physical');
    play.act({ kind: 'hint' });
    play.right();
    play.right();
    expect(play.items(B)).toMatchObject([{ result: 'unfinished', cues: { physical: 1, app: 1 } }]);
    expect([play.outcomes(A), play.items(A)[0]!.responses[0]!.ms]).toEqual([['independent'], 1000]);
  });

  function atTwoToOne() {
    const play = sitDown([spyStep('turns')], 2).open();
    for (let turn = 0; turn < 3; turn++) play.right();
    play.onward();
    return play;
  }

  test('Easier at 2–1 keeps the scores and the turn, and eases only the seat that is named', () => {
    const play = atTwoToOne();
    play.act({ kind: 'easier', seat: B });
    play.onward();
    expect([scoresOf(play), play.named()]).toEqual([[2, 1], B]);
    play.right();
    play.right();
    expect([A, B].map((seat) => play.items(seat).map(({ level }) => level))).toEqual([
      [3, 3, 3],
      [3, 2],
    ]);
  });

  test('a reload at 2–1 keeps the scores, the turn and a changed level', () => {
    const play = atTwoToOne();
    play.act({ kind: 'easier', seat: B });
    play.reload().open().onward();
    expect([scoresOf(play), play.named(), play.run().seats.map(({ level }) => level)]).toEqual([[2, 1], B, [3, 2]]);
  });

  test('the one who is left of a group plays alone, into their own record', () => {
    const play = sitDown([spyStep('race')], 2).reload((seat) => seat === B);
    play.open().cue('physical');
    play.right();
    expect([play.named(), play.outcomes(B)]).toEqual([B, ['cued']]);
  });
});

describe('Chicken Foot', () => {
  /** B is about to lay a tile that can be taken back. */
  function beforeBPlays() {
    const play = sitDown([gameStep()], 2).open();
    const isReady = () => play.round().turn === B && play.round().moves.length > 0;
    while (!isReady() || legalMoves(play.round())[0]!.kind !== 'play') play.move();
    return play;
  }

  test('B plays, A is cued, Undo, B plays again: one turn, and the cue stays A’s', () => {
    const play = beforeBPlays();
    const turns = play.items(B).length;
    play.move();
    play.cue('physical');
    play.tell({ kind: 'take-back' });
    expect(play.items(B).at(-1)).toMatchObject({ result: 'unfinished' });
    play.move();
    expect(play.outcomes(B)).toEqual(Array(turns + 1).fill('measured'));
    while (play.round().turn === A) play.move();
    expect([cuesOf(play, A), cuesOf(play, B), play.outcomes(A).at(-1)]).toEqual([1, 0, 'measured']);
  });

  test('a turn keeps its misfits, hints and time through a reload', () => {
    const play = beforeBPlays();
    play.tell({ kind: 'misfit', by: B, tile: play.round().hands[B]![0]!.id });
    play.tell({ kind: 'hint', by: B });
    const { id, durationMs } = play.items(B).at(-1)!;
    play.reload().open().move();
    expect(play.items(B).at(-1)).toMatchObject({ id, value: 1, cues: { app: 1 }, durationMs: durationMs + 2000 });
  });

  test('without A’s record, B keeps his seat, his hand and his turns, and a hen plays A’s', () => {
    const play = beforeBPlays();
    const [hand, turns] = [play.round().hands[B], play.items(B).length];
    play.reload((seat) => seat === B).open();
    expect(play.session.step!.match!.game.players).toMatchObject([{ bot: 'easy' }, { name: 'Client B' }]);
    expect([play.round().hands[B], play.named()]).toEqual([hand, B]);
    play.move();
    expect(play.items(B)).toHaveLength(turns + 1);
  });

  test('the saved game names no client', () => {
    expect(JSON.stringify(savedGameOf(beforeBPlays().session))).not.toContain('Client');
  });

  test('an older tab catches up with the game and its turns, and an older copy changes nothing', () => {
    const [older, newer] = [beforeBPlays(), beforeBPlays()];
    const storedBy = ({ session }: Play) => ({ seats: session.seats, games: [savedGameOf(session)!] });
    const stale = storedBy(older);
    for (let move = 0; move < 5; move++) newer.move();
    older.send({ kind: 'catch-up', stored: storedBy(newer) });
    older.send({ kind: 'catch-up', stored: stale });
    expect([older.round(), older.items(A), older.items(B)]).toEqual([newer.round(), newer.items(A), newer.items(B)]);
  });

  test('a game in minutes ends with the round in which its time ran out', () => {
    const play = sitDown([stepOf('chicken-foot', { length: { unit: 'minutes', amount: 0.1 } })], 2).open();
    while (!play.round().ending) play.move();
    expect([play.session.step!.match!.game.rules.rounds, play.seat().record.steps[0]!.status]).toEqual([1, 'done']);
  });
});

describe('work that is not finished', () => {
  test.each([stepOf('counting'), stepOf('counting', { medium: 'tiles' }), gameStep()])(
    'seven cues on $activity ($medium) are in the record before any item ends',
    (step) => {
      const play = sitDown([step]).open();
      for (let cue = 0; cue < 7; cue++) play.cue('physical');
      expect(play.items()).toMatchObject([{ result: 'unfinished', cues: { physical: 7 } }]);
      play.send({ kind: 'end' });
      expect([cuesOf(play, A), play.seat().record.steps[0]!.status]).toEqual([7, 'done']);
    },
  );

  test('the item in hand becomes the item that ends, and takes nothing from the step’s length', () => {
    const play = sitDown([stepOf('matching-cards', { level: 3 })]).open();
    play.wrong();
    const [{ id }] = play.items();
    expect(lengthLeft(play.seat().record.steps[0]!, play.items()).amount).toBe(20);
    play.right();
    expect(play.items()).toMatchObject([{ id, result: 'right' }]);
  });
});

describe('trials with real tiles', () => {
  const ready = () => {
    const play = sitDown([stepOf('stacking', { medium: 'tiles' })]).open();
    play.act({ kind: 'ready' });
    return play;
  };
  function count(play: Play, hand: 'left' | 'right', tiles: number) {
    play.act({ kind: 'hand', hand });
    for (let tile = 0; tile < tiles; tile++) play.act({ kind: 'count', what: 'value', by: 1 });
  }
  function trial(play: Play, hand: 'left' | 'right', tiles: number) {
    count(play, hand, tiles);
    for (const kind of ['time-trial', 'time-trial', 'save-trial'] as const) play.act({ kind });
  }

  test('a trial that was counted is kept when End comes before Save', () => {
    const play = ready();
    count(play, 'left', 4);
    play.send({ kind: 'end' });
    expect(play.items()).toMatchObject([{ result: 'measured', value: 4, dials: { hand: 'left' } }]);
  });

  test('each trial keeps its hand, and the record names one only while they agree', () => {
    const play = ready();
    trial(play, 'left', 2);
    expect(play.seat().record.hand).toBe('left');
    trial(play, 'right', 9);
    play.act({ kind: 'skip' });
    expect(play.seat().record.hand).toBeUndefined();
    expect(play.items().map(({ value, dials }) => [value, dials.hand])).toEqual([
      [2, 'left'],
      [9, 'right'],
      [undefined, 'right'],
    ]);
    expect(play.outcomes()).toEqual(['measured', 'measured', 'not counted']);
  });
});

describe('time', () => {
  test('a clock that is put back a day cannot end a session before it began', () => {
    const play = sitDown([stepOf('matching-cards')]).open();
    play.right();
    play.now -= 24 * 3_600_000;
    play.reload().open().right();
    play.send({ kind: 'end' });
    const times = [STARTED, ...play.items().map(({ time }) => time), play.seat().record.endedAt!];
    expect(times).toEqual(times.toSorted());
    expect(times.map((time) => time.slice(0, 13) + time.slice(-6))).toEqual(Array(4).fill('2026-03-02T10-08:00'));
  });

  test('no time is played while anything holds the session', () => {
    const play = sitDown([stepOf('matching-cards')]).open();
    for (const why of ['pause', 'background'] as const) play.send({ kind: 'hold', why, on: true });
    play.now += 60_000;
    for (const why of ['pause', 'background'] as const) play.send({ kind: 'hold', why, on: false });
    play.right();
    expect([play.items()[0]!.responses[0]!.ms, play.seat().record.steps[0]!.activeMs]).toEqual([2000, 2000]);
  });

  test('a step in minutes ends when they are up, but a search is played out', () => {
    const finishes = ['matching-cards', 'number-finding'].map((activity) => {
      const play = sitDown([stepOf(activity, { length: { unit: 'minutes', amount: 1 } })]).open();
      play.now += 60_000;
      play.send({ kind: 'tick' });
      const atOnce = play.run().finished;
      while (!play.run().finished && play.run().board.number === 0) {
        play.right();
        play.onward();
      }
      return [atOnce, play.run().finished];
    });
    expect(finishes).toEqual([
      [true, true],
      [false, true],
    ]);
  });
});

test('a resumed step has what is left of its items or its minutes', () => {
  const started = (unit: string) => ({ ...stepOf('i-spy'), length: { unit, amount: 5 }, activeMs: 90_000 });
  const items = [anItem(), anItem(), anItem({ incomplete: true })];
  expect([lengthLeft(started('items'), items).amount, lengthLeft(started('minutes'), items).amount]).toEqual([3, 3.5]);
});
