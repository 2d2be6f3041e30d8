import { sameTile } from '../../tiles/tile';
import { half, phrase, type Phrase } from '../../words/phrase';
import { wayRound } from '../boards/wayRound';
import type { Turn } from '../contract';
import { hasUndo, modeOf } from './levels';
import { numberAt, openEnds, type Move } from './line';
import { goodMoves, inHand, isLost, legalMoves, type LineState } from './state';

const DEAD_END_MS = 1200;

/** What the open ends show: "three or five". */
export function endsPhrase({ line, dials }: LineState): Phrase {
  const [tail, head] = openEnds(line, dials.ends).map((end) => half(numberAt(line, end)));
  return tail && head
    ? phrase('longLine.say.either', { first: head, second: tail })
    : phrase('longLine.say.one', { number: half(numberAt(line, 'tail')) });
}

/** Whether the pile is lost, or will be wherever the tile in hand goes. */
function isAstray(state: LineState): boolean {
  const { held } = state;
  const leadsOn = ({ tile, end }: Move): boolean => sameTile(tile, held?.tile) && (held?.end ?? end) === end;
  return isLost(state) || (held !== undefined && !goodMoves(state).some(leadsOn));
}

function tipOf(state: LineState, astray: boolean): Phrase {
  if (modeOf(state.dials) !== 'pile') return phrase('longLine.say.tip.match', { ends: endsPhrase(state) });
  return phrase(astray ? 'longLine.say.tip.lost' : 'longLine.say.tip.plan');
}

function ending(state: LineState): Turn {
  const mode = modeOf(state.dials);
  if (mode === 'pile' && inHand(state).length > 0)
    return { kind: 'wait', prompt: phrase('longLine.say.deadEnd'), ms: DEAD_END_MS };
  return { kind: 'done', prompt: phrase('longLine.say.made', { length: state.line.length }), endsRun: mode === 'free' };
}

export function turn(state: LineState): Turn {
  const { dials, line, held } = state;
  const legal = legalMoves(state);
  if (legal.length === 0) return ending(state);

  const ids = inHand(state).map((tile) => tile.id);
  const ends = openEnds(line, dials.ends).map((end) => numberAt(line, end));
  const astray = hasUndo(dials) && isAstray(state);
  const question = {
    kind: 'choose',
    asked: `fits ${ends.join(' or ')}`,
    shown: ids,
    tip: tipOf(state, astray),
    astray,
    promptLook: { colored: dials.colored },
    canUndo: hasUndo(dials) && Boolean(held ?? state.before),
  } as const;
  if (held?.end) {
    const tip = phrase('longLine.say.tip.turn', { number: half(numberAt(line, held.end)) });
    return { ...question, ...wayRound(Boolean(held.backwards)), tip: astray ? question.tip : tip };
  }

  const good = goodMoves(state);
  if (held) {
    const choices = ['head', 'tail'];
    const right = good.filter((move) => sameTile(move.tile, held.tile)).map((move) => move.end);
    // A tile that loses the pile at either end has to go somewhere all the same.
    return {
      ...question,
      prompt: phrase('longLine.say.whichEnd'),
      choices,
      right: right.length > 0 ? right : choices,
      tools: choices,
    };
  }
  const right = [...new Set(good.map((move) => move.tile.id))];
  return {
    ...question,
    prompt: phrase(modeOf(dials) === 'pile' ? 'longLine.say.useAll' : 'longLine.say.find', { ends: endsPhrase(state) }),
    choices: ids,
    right,
    // Trying a plan that fails is no miss.
    tools: legal.map((move) => move.tile.id).filter((id) => !right.includes(id)),
  };
}
