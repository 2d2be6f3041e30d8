import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import { cuesOf } from '../../src/activities/run/cues';
import { nextEvent } from '../../src/activities/run/nextEvent';
import { activityOf, THERAPIST_CUES, turnOf } from '../../src/activities/run/run';
import { isPerson, moveEvent, nextDeal, seatOnClock } from '../../src/game/match/match';
import { legalMoves } from '../../src/game/rules/view';
import { SessionItemSchema, SessionSchema } from '../../src/storage/records/session';
import { tallyItems } from '../../src/storage/tally';
import { csvRows } from '../../src/therapy/data/csv/rows';
import { blocksOf } from '../../src/therapy/measures/blocks';
import { activityRows } from '../../src/therapy/reports/contents';
import { seededRandom, type Random } from '../../src/tiles/random';
import { FULL } from '../sweep';
import { draftNote, english } from '../therapy/records';
import { gameStep, sitDown, spyStep, stepOf } from './byHand';

// The model is a ledger kept beside the session, of what was done and whom the strip named at that moment.

type Play = ReturnType<typeof sitDown>;
type Ledger = Record<'verbal' | 'visual' | 'physical' | 'rightResponses' | 'wrongResponses' | 'skips', number>;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const emptyLedger = (): Ledger => ({
  verbal: 0,
  visual: 0,
  physical: 0,
  rightResponses: 0,
  wrongResponses: 0,
  skips: 0,
});

function planFor(clients: number, random: Random) {
  const game = gameStep({ hand: random.pick(['open', 'secret']) });
  if (clients > 1) return random.shuffle([spyStep(random.pick(['turns', 'race', 'caller']), random.int(1, 10)), game]);
  const activities = [0, 1].map(() => {
    const { id, levels, realTiles } = random.pick(ACTIVITIES_AND_LADDERS);
    const length = random.pick([{ unit: 'items', amount: 8 } as const, { unit: 'minutes', amount: 0.5 } as const]);
    return stepOf(id, {
      level: random.int(1, levels.length),
      length,
      medium: random.pick(['screen', 'screen', realTiles ? 'tiles' : 'screen']),
    });
  });
  return random.shuffle([...activities, game]);
}

function playGame(play: Play, random: Random, ledgers: Ledger[]) {
  const match = play.session.step!.match!;
  const { turn: by, hands } = play.round();
  const [move] = random.shuffle(legalMoves(play.round()));
  const luck = random.float();
  if (!move) return play.tell(nextDeal(match));
  if (luck < 0.15) return play.tell({ kind: 'take-back' });
  if (!isPerson(match, by)) return play.send({ kind: 'match', event: moveEvent(move) });
  if (seatOnClock(match) === undefined)
    return play.tell(luck < 0.8 ? { kind: 'reveal', by } : { kind: 'draw-the-rest' });
  const ledger = ledgers[play.named()!]!;
  if (luck < 0.25) return play.tell({ kind: 'hint', by });
  if (luck < 0.4) {
    ledger.wrongResponses++;
    return play.tell({ kind: 'misfit', by, tile: random.pick(hands[by]!).id });
  }
  if (move.kind !== 'draw') ledger.rightResponses++;
  play.tell(moveEvent(move));
}

function playTiles(play: Play, random: Random) {
  play.act(
    random.pick([
      { kind: 'ready' },
      { kind: 'score', score: random.pick(['right', 'cued', 'missed']) },
      { kind: 'hand', hand: random.pick(['left', 'right', 'both']) },
      { kind: 'count', what: random.pick(['value', 'drops']), by: random.pick([1, 1, -1]) },
      { kind: 'time-trial' },
      { kind: 'save-trial' },
    ]),
  );
}

async function playOnScreen(play: Play, random: Random, ledgers: Ledger[]) {
  const run = play.run();
  const event =
    run.finished || random.float() < 0.08
      ? ({ kind: random.pick(['hint', 'undo']) } as const)
      : await nextEvent(run, (_, offered) => (random.float() < 0.4 ? random.pick(offered) : undefined));
  const applies =
    event.kind === 'undo'
      ? !run.finished && turnOf(run).canUndo
      : event.kind !== 'next' &&
        event.kind !== 'hint' &&
        (event.kind !== 'choose' || cuesOf(run).offered.has(event.id));
  const reply = applies ? activityOf(run).step(run.board.state, event, run.limits) : undefined;
  for (const response of [reply?.givenUp, reply?.response])
    if (response) ledgers[play.named()!]![response.right ? 'rightResponses' : 'wrongResponses']++;
  play.act(event);
}

function useStrip(play: Play, random: Random, ledgers: Ledger[]) {
  const named = play.named();
  // Where the strip names nobody it asks, and the therapist picks someone.
  const seat = named ?? random.int(0, ledgers.length - 1);
  const command = random.pick([...THERAPIST_CUES, 'dont-count', 'skip', 'easier', 'harder', 'note'] as const);
  if (command === 'dont-count') return play.send({ kind: command, seat });
  if (command === 'note') return play.send({ kind: 'note', seat, text: `About seat ${seat}` });
  if (command === 'easier' || command === 'harder') return play.act({ kind: command, seat: named });
  if (command === 'skip') {
    if (named !== undefined) ledgers[named]!.skips++;
    return play.act({ kind: 'skip' });
  }
  ledgers[seat]![command]++;
  play.cue(command, seat);
}

async function playAtRandom(clients: number, seed: number) {
  const random = seededRandom(seed);
  const steps = planFor(clients, random);
  const play = sitDown(steps, clients, seed);
  const ledgers = play.session.seats.map(emptyLedger);
  for (let events = 0; events < 120; events++) {
    const { step } = play.session;
    const luck = random.float();
    if (!step) play.open(random.int(0, steps.length - 1));
    else if (luck < 0.015) play.reload();
    else if (luck < (step.run?.finished ? 0.4 : 0.03)) play.send({ kind: random.pick(['close', 'leave']) });
    else if (luck < 0.06) play.send({ kind: 'hold', why: 'pause', on: random.float() < 0.3 });
    else if (luck < 0.08) play.now = play.session.now + random.pick([7000, -86_400_000, 3_600_000]);
    else if (luck < 0.35) useStrip(play, random, ledgers);
    else if (step.match) playGame(play, random, ledgers);
    else if (step.run!.medium === 'tiles') playTiles(play, random);
    else await playOnScreen(play, random, ledgers);
  }
  play.send({ kind: 'end' });
  return { seats: play.session.seats, ledgers };
}

/** The sum of the numbers that a pattern's first group finds in a text. */
const stated = (text: string, pattern: RegExp) => sum([...text.matchAll(pattern)].map((found) => Number(found[1])));

function expectAgreement({ record, items, name }: Play['session']['seats'][number]) {
  const session = { ...record, itemCount: items.length, tallies: tallyItems(items) };
  const rows = csvRows({ id: record.clientId, name, sample: false }, session, items);
  const whole = draftNote(english, session, blocksOf(session, items, [session]));
  // A finding that covers several levels adds up figures from the lines below it.
  const note = whole.replace(/^.*over \d+ levels of difficulty.*$/gm, '');
  const report = activityRows([session]);
  const reported = report.flatMap(({ latest }) => latest?.results.map(({ totals }) => totals) ?? []);
  const inCsv = (outcome: string) => rows.filter((row) => row.outcome === outcome).length;

  const noted = {
    independent: stated(note, /(\d+) of \d+ independent/g),
    cued: stated(note, /, (\d+) cued/g),
    missed: stated(note, /, (\d+) missed/g),
    measured: stated(note, /(\d+) (?:turns?|trials?)\b/g),
  };
  for (const [outcome, count] of Object.entries(noted)) {
    expect([count, sum(reported.map((totals) => totals[outcome]))], `${outcome} in: ${note}`).toEqual([
      inCsv(outcome),
      inCsv(outcome),
    ]);
  }
  for (const cue of THERAPIST_CUES) {
    const given = sum(rows.filter((row) => row.result !== 'dont-count').map((row) => row[`${cue}_cues`] as number));
    const inReport = sum([...reported, ...report.map((row) => row.unfinished)].map(({ cues }) => cues[cue]));
    expect([stated(note, new RegExp(`(\\d+) ${cue} cue`, 'g')), inReport], `${cue} in: ${note}`).toEqual([
      given,
      given,
    ]);
  }
}

test.each([1, 2, 3, 4])(
  'with %i at the table, every response and cue is in the record of the client named, and note, report and CSV agree',
  async (clients) => {
    const seen = new Set<string>();
    const property = fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
      const { seats, ledgers } = await playAtRandom(clients, seed);
      const ids = seats.flatMap(({ items }) => items.map(({ id }) => id));
      expect(new Set(ids).size).toBe(ids.length);

      for (const seat of seats) {
        const { record, items, number } = seat;
        const { skips, ...ledger } = ledgers[number]!;
        const responses = items.flatMap((item) => item.responses);
        expect({
          ...Object.fromEntries(THERAPIST_CUES.map((cue) => [cue, sum(items.map(({ cues }) => cues[cue]))])),
          rightResponses: responses.filter(({ right }) => right).length,
          wrongResponses: responses.filter(({ right }) => !right).length,
        }).toEqual(ledger);
        expect(items.filter(({ result }) => result === 'skipped').length).toBeLessThanOrEqual(skips);
        expect(record.quickNotes.filter(({ text }) => text !== `About seat ${number}`)).toEqual([]);
        expect(items.filter(({ time }) => time < record.startedAt || time > record.endedAt!)).toEqual([]);
        v.parse(v.tuple([SessionSchema, v.array(SessionItemSchema)]), [record, items]);
        expectAgreement(seat);
        for (const { result } of items) seen.add(result);
      }
    });
    await fc.assert(property, { numRuns: (clients === 1 ? 80 : 25) * (FULL ? 1 : 0.4) });
    expect([...seen].sort()).toEqual(['measured', 'missed', 'right', 'skipped', 'unfinished']);
  },
);
