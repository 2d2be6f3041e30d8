import { span } from '../../../activities/boards/counts';
import { reversed, tileIn, type Facing } from '../../../activities/boards/facing';
import type { CountingDials } from '../../../activities/counting/levels';
import type { LineDials } from '../../../activities/long-line/levels';
import { deal as dealLine, type Deal as LineDeal } from '../../../activities/sequences/deal';
import type { SequenceDials } from '../../../activities/sequences/levels';
import { deal as dealSorting } from '../../../activities/sorting/deal';
import type { SortingDials } from '../../../activities/sorting/levels';
import { belongs, nestNotation, nestsFor, type Nest } from '../../../activities/sorting/nests';
import { nestPhrase } from '../../../activities/sorting/teaching';
import type { Random } from '../../../tiles/random';
import { pipTotal, tileOf, tileSet, type Tile } from '../../../tiles/tile';
import { phrase, type Phrase } from '../../../words/phrase';
import { greatest, sum } from '../../measures/statistics';
import { facing, inRounds, type Call, type Kit } from './kit';

const TILES_TO_COUNT = 9;
const LINES_IN_A_KIT = 3;
const RULES_ON_A_TABLE = 12;
const STUDY_MS_A_TILE = 2000;

const SPREAD = [phrase('session.tiles.lay.grid'), phrase('session.tiles.putBack')];

export function countingKit({ task, range, choices, hand, glance }: CountingDials, random: Random): Kit {
  const bothHalves = task === 'add' || task === 'missing' || task === 'hand';
  const tiles = bothHalves
    ? random.shuffle(tileSet(range).filter((tile) => tile.low > 0)).slice(0, TILES_TO_COUNT)
    : span(1, range).map((count) => tileOf(0, count));

  const calls = inRounds(tiles, random).map((tile): Call => {
    const several = task === 'hand' ? hand : task === 'more' ? Math.max(2, choices) : 1;
    const taken = random.shuffle([
      tile,
      ...random.shuffle(tiles.filter((other) => other !== tile)).slice(0, several - 1),
    ]);
    const totals = taken.map(pipTotal);
    const answer = task === 'more' ? (greatest(totals) ?? 0) : task === 'missing' ? tile.high : sum(totals);
    const call = {
      asked: `${task} ${taken.map(({ id }) => id).join(' ')}`,
      key: [phrase('session.tiles.key.number', { answer })],
    };
    if (task === 'missing') {
      const values = { first: { number: tile.low }, total: { number: pipTotal(tile), bare: true } };
      return { ...call, prompt: phrase('session.say.count.missing', values), answers: taken };
    }
    return {
      ...call,
      prompt: phrase(`session.say.count.${task === 'touch-numeral' ? 'touch' : task}`),
      model: taken.map(facing),
      glanceMs: task === 'glance' ? glance : undefined,
      answers: task === 'more' ? taken.filter((one) => pipTotal(one) === answer) : taken,
    };
  });
  return { tiles, setUp: SPREAD, calls };
}

export function sortingKit(dials: SortingDials, random: Random): Kit {
  const { rounds, tiles, clues } = dealSorting(dials, random);
  const { rule, range } = dials;
  const hidden = rule === 'hidden';

  function sortInto(nests: readonly Nest[], round: number): Call {
    const asked = nests.map(nestNotation).join(' | ');
    const [only] = nests;
    if (only && nests.length === 1) {
      const answers = tiles.filter((tile) => belongs(tile, only));
      return {
        prompt: phrase('sorting.say.pickOut', { what: nestPhrase(only) }),
        asked,
        answers,
        items: answers.length,
      };
    }
    const piles = nests.map(nestPhrase);
    if (!hidden) {
      const prompt = phrase(round > 0 ? 'session.say.sortAgain' : 'session.say.sort');
      const answers = nests.flatMap((nest) => tiles.filter((tile) => belongs(tile, nest)));
      return { prompt, asked, piles, answers, items: tiles.length };
    }
    const model = nests.flatMap((nest, at) => [
      ...(at > 0 ? [undefined] : []),
      ...clues.filter((clue) => belongs(clue, nest)).map(facing),
    ]);
    return { prompt: phrase('session.say.sortHidden'), asked, model, answers: [], key: piles, items: tiles.length };
  }

  // Picking out goes on with the same tiles, for as long as there are other rules that some of them meet.
  const picksOut = rounds[0]?.length === 1 && rule !== 'hidden' && rule !== 'changing';
  const further = picksOut ? span(1, RULES_ON_A_TABLE).map(() => nestsFor(rule, 1, range, random)) : [];
  const calls = new Map([...rounds, ...further].map(sortInto).map((call) => [call.asked, call]));
  return {
    tiles: [...tiles, ...clues],
    setUp: [...SPREAD, phrase(hidden ? 'session.tiles.hiddenRule' : 'session.tiles.eachTile')],
    calls: [...calls.values()].filter((call) => call.items),
  };
}

function orderPhrase({ pattern, line }: LineDeal): Phrase {
  const number = { number: line[0]?.[0] ?? 0 };
  if (pattern === 'counting' || pattern === 'steps') return phrase(`sequences.say.build.${pattern}`, { number });
  return phrase(pattern === 'down' ? 'sequences.say.build.down' : 'sequences.say.build.up');
}

export function sequencesKit(dials: SequenceDials, random: Random): Kit {
  const { task } = dials;
  const deals = span(1, LINES_IN_A_KIT).map(() => dealLine(dials, random));
  const calls = deals.map((dealt): Call => {
    const { pattern, line, gaps } = dealt;
    const answers = gaps.flatMap((at) => line.slice(at, at + 1)).map(tileIn);
    const call = { asked: `${task} ${line.map((tile) => tile.join('-')).join(' ')}`, answers, items: gaps.length };
    if (task === 'build') return { ...call, prompt: orderPhrase(dealt), model: random.shuffle(line) };
    if (task === 'copy') return { ...call, prompt: phrase('sequences.say.task.copy'), model: line };
    if (task === 'memory') {
      return { ...call, prompt: phrase('session.say.remember'), model: line, glanceMs: STUDY_MS_A_TILE * line.length };
    }
    return {
      ...call,
      prompt: phrase(pattern === 'colors' ? 'sequences.say.whichColor' : `sequences.say.task.${task}`),
      model: line.map((tile, at) => (gaps.includes(at) ? undefined : tile)),
    };
  });
  const tiles = [...new Set(deals.flatMap(({ line, tray }) => [...line, ...tray]).map(tileIn))];
  return { tiles, setUp: [...SPREAD, phrase('session.tiles.eachPlace')], calls };
}

/** A line through few numbers, so that there are forks on the way. */
function walk(length: number, range: number, random: Random): Facing[] {
  const numbers = random.shuffle(span(0, range)).slice(0, 3 + Math.ceil(length / 3));
  const attempt = (): Facing[] => {
    const line: Facing[] = [];
    for (let end = random.pick(numbers); line.length < length;) {
      const from = end;
      const open = numbers.filter((to) => !line.map(tileIn).includes(tileOf(from, to)));
      if (open.length === 0) break;
      end = random.pick(open);
      line.push([from, end]);
    }
    return line;
  };
  return span(1, 20)
    .map(attempt)
    .reduce((longest, line) => (line.length > longest.length ? line : longest));
}

export function lineKit({ mode, tiles: wanted, range }: LineDials, random: Random): Kit {
  const setUp = [phrase('session.tiles.lay.grid'), phrase('session.tiles.lineRoom')];
  if (mode === 'pile') {
    const line = walk(wanted + 1, range, random);
    const tiles: Tile[] = line.map(tileIn);
    const call = { prompt: phrase('session.say.useAll'), asked: 'use all', answers: tiles };
    return { tiles, setUp, calls: [call] };
  }
  // No number comes back, so that just one tile fits each time.
  const numbers = random.shuffle(span(0, range));
  const line = numbers.slice(1).map((number, at): Facing => [numbers[at] as number, number]);
  const callsAlong = (laid: readonly Facing[]): Call[] =>
    laid.slice(1).map((next, at) => ({
      prompt: phrase(at === 0 ? 'session.say.startLine' : 'session.say.addToLine', { number: { number: next[0] } }),
      asked: `has ${next[0]}`,
      model: [...laid.slice(Math.max(0, at - 1), at + 1), undefined],
      answers: [tileIn(next)],
    }));
  return { tiles: line.map(tileIn), setUp, calls: [...callsAlong(line), ...callsAlong(line.map(reversed).reverse())] };
}
