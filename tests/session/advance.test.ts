import { describe, expect, test } from 'vitest';
import { nextEvent } from '../../src/activities/run/nextEvent';
import { legalMoves } from '../../src/game/rules/view';
import { isPlayedOn } from '../../src/session/changes';
import { savedGameOf } from '../../src/session/gameStep';
import { lengthLeft } from '../../src/session/steps';
import { stripOf } from '../../src/session/strip';
import { tallyItems } from '../../src/storage/tally';
import { csvRows } from '../../src/therapy/data/csv/rows';
import { blocksOf } from '../../src/therapy/measures/blocks';
import { anItem } from '../storage/examples';
import { draftNote, english } from '../therapy/records';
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

  test('Don’t count for someone who has not answered leaves their later answer alone', () => {
    const play = sitDown([spyStep('race')], 2).open();
    play.onward();
    play.choose('claim-0');
    play.right();
    play.onward();
    expect(stripOf(play.session).withItem).toEqual([A]);
    play.send({ kind: 'dont-count', seat: B });
    play.choose('claim-1');
    play.right();
    expect(play.outcomes(B)).toEqual(['independent']);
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

  test('a step whose game is not in the backup is dealt afresh, and its earlier turns stand', () => {
    const play = beforeBPlays();
    const earlier = play.items(A);
    play.reload();
    play.session = { ...play.session, games: [] };
    play.open();
    for (let move = 0; move < 6; move++) play.move();
    expect(play.items(A).slice(0, earlier.length)).toEqual(earlier);
    expect(play.items(A).length).toBeGreaterThan(earlier.length);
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

describe('Don’t count', () => {
  test.each(['screen', 'tiles'] as const)('after a reload (%s) means the item before, as it did', (medium) => {
    const play = sitDown([stepOf('matching-cards', { level: 3, medium })]).open();
    const answer = () => {
      play.act({ kind: 'ready' });
      return medium === 'tiles' ? play.act({ kind: 'score', score: 'right' }) : play.right();
    };
    answer();
    answer();
    play.reload().open().send({ kind: 'dont-count', seat: A });
    expect(stripOf(play.session).leftOut).toBe(true);
    answer();
    expect(play.outcomes()).toEqual(['independent', 'not counted', 'independent']);
  });

  test('on a search leaves out one item, and the other unfound targets are missed', () => {
    const play = sitDown([stepOf('number-finding', { level: 4 })]).open();
    play.right();
    play.wrong();
    play.send({ kind: 'dont-count', seat: A });
    play.act({ kind: 'skip' });
    const [found, leftOut, ...unfound] = play.outcomes();
    expect([found, leftOut, new Set(unfound)]).toEqual(['independent', 'not counted', new Set(['missed'])]);
  });
});

describe('trials on the screen', () => {
  async function playUntil(play: Play, isThere: (state) => boolean) {
    while (!isThere(play.run().board.state)) play.act(await nextEvent(play.run()));
    return play;
  }
  const begin = (activity: string, level: number, dials = {}) => sitDown([stepOf(activity, { level, dials })]).open();

  test.each([{ kind: 'end' }, { kind: 'run', event: { kind: 'time-up' } }, { kind: 'run', event: { kind: 'easier' } }])(
    'a half-built tower counts once, as high as it got, after %j',
    async (event) => {
      const play = await playUntil(begin('stacking', 3), ({ height }) => height === 2);
      play.send(event);
      expect(play.items()).toMatchObject([{ result: 'measured', measure: 'height', value: 2, level: 3 }]);
    },
  );

  test.each([false, true])('a finished tower is one trial (free play: %s)', async (free) => {
    const play = await playUntil(begin('stacking', 1, { free }), ({ phase }) => ['done', 'crowned'].includes(phase));
    play.cue('physical');
    play.send({ kind: 'end' });
    expect(play.items()).toMatchObject([{ result: 'measured', cues: { physical: 1 } }]);
  });

  test('Don’t count during a tower means that tower', async () => {
    const play = await playUntil(begin('stacking', 1), ({ phase }) => phase === 'done');
    await playUntil(play, ({ phase, height }) => phase === 'holding' && height === 1);
    play.send({ kind: 'dont-count', seat: A });
    expect(play.outcomes()).toEqual(['measured', 'not counted']);
  });

  test('a row that was begun and never pushed is kept as unfinished', async () => {
    const play = await playUntil(begin('toppling', 3), ({ placed }) => placed.length > 0);
    play.send({ kind: 'end' });
    expect(play.items()).toMatchObject([{ result: 'unfinished' }]);
  });

  test.each([1, 3])('after a row has fallen at level %i, a cue is that trial’s and Skip adds none', async (level) => {
    const play = await playUntil(begin('toppling', level), ({ phase }) => phase === 'fallen');
    play.cue('physical');
    play.act({ kind: 'hint' });
    play.act({ kind: 'skip' });
    expect(play.items()).toMatchObject([{ result: 'measured', cues: { physical: 1 } }]);
  });
});

test.each(['number-finding', 'matching-cards'])('%s that is only left on the screen is not played on', (activity) => {
  const play = sitDown([stepOf(activity, { level: 3 })]).open();
  const before = play.session;
  play.now += 10_000;
  play.act({ kind: 'hint' });
  expect([play.items().length > 0, isPlayedOn(before, play.session)]).toEqual([true, false]);
  play.wrong();
  expect(isPlayedOn(before, play.session)).toBe(true);
});

describe('trials with real tiles', () => {
  const ready = () => {
    const play = sitDown([stepOf('stacking', { medium: 'tiles' })]).open();
    play.act({ kind: 'ready' });
    return play;
  };
  function count(play: Play, hand: 'left' | 'right' | undefined, tiles: number) {
    if (hand) play.act({ kind: 'hand', hand });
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

  test('the hand stays chosen through a reload', () => {
    const play = ready();
    trial(play, 'left', 2);
    expect(play.reload().open().run().hand).toBe('left');
  });

  test('a trial with no hand is not credited to the hand of another', () => {
    const play = sitDown(['stacking', 'toppling'].map((activity) => stepOf(activity, { medium: 'tiles' }))).open();
    play.act({ kind: 'ready' });
    trial(play, 'left', 2);
    play.send({ kind: 'close' });
    play.open(1).act({ kind: 'ready' });
    count(play, undefined, 9);
    const { record, items } = play.seat();
    const rows = csvRows({ id: 'a', name: 'A', sample: false }, { ...record, hand: 'left' }, items);
    expect([record.hand, ...rows.map(({ hand }) => hand)]).toEqual([undefined, 'left', undefined]);
  });

  test('a trial whose clock never ran is left out of the mean time', () => {
    const play = ready();
    trial(play, 'left', 2);
    count(play, 'left', 3);
    const { record, items } = play.seat();
    const session = { ...record, itemCount: items.length, tallies: tallyItems(items) };
    expect(draftNote(english, session, blocksOf(session, items, []))).toMatch(/2 trials.*Mean time 1 s each/);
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

  test('a session that is woken the next day files nothing more, but free play goes on', () => {
    const kept = [false, true].map((undated) => {
      const play = sitDown([stepOf('matching-cards')]).open();
      play.session = { ...play.session, undated };
      play.right();
      play.onward();
      const [answer] = play.turn().right;
      play.now += 24 * 3_600_000;
      play.choose(answer);
      return [play.session.lapsed, play.items().length];
    });
    expect(kept).toEqual([
      [true, 1],
      [undefined, 2],
    ]);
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
