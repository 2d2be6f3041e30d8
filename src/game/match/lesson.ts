import { includesTile, parseTile, tileSet, type Tile } from '../../tiles/tile';
import { phrase, type Phrase } from '../../words/phrase';
import { presetRules, type Rules } from '../rules/houseRules';
import { startRound } from '../rules/round';
import type { SeatView } from '../rules/view';
import { startMatch, type Match } from './match';

const RULES: Rules = { ...presetRules('family', 2), hand: 4, foot: 'strict', scoring: 'pips', rounds: 1 };

const tiles = (ids: string): Tile[] => ids.split(' ').map((id) => parseTile(id) as Tile);

// Whatever the learner chooses, the round passes through a match, a draw and a whole foot, and they go out first.
const HANDS = [tiles('6-6 5-6 4-5 2-5'), tiles('2-6 1-6 5-5 1-3')];
const DRAWS = tiles('3-6 0-5');

/** The first game. The learner counts the hen's pips at the end, having none of their own. */
export function lessonMatch(learner: string, hen: string): Match {
  const dealt = [...HANDS.flat(), ...DRAWS];
  const yard = [...DRAWS, ...tileSet(RULES.set).filter((tile) => !includesTile(dealt, tile))];
  const players = [
    { name: learner, hen: 'yellow' },
    { name: hen, bot: 'steady', hen: 'white' },
  ];
  const game = { rules: RULES, players, rounds: [startRound(RULES, 0, { hands: HANDS, yard })] };
  return startMatch(
    game,
    [
      { hand: 'open', settings: { markPlayable: 'on' } },
      { hand: 'open', counting: 'touch' },
    ],
    1,
  );
}

/** What is taught, by the number of moves made so far. */
const STEPS: Readonly<Record<number, Phrase>> = {
  0: phrase('game.say.lesson.open', { tile: { tile: parseTile('6-6') as Tile } }),
  2: phrase('game.say.lesson.match', { number: { number: 6 } }),
  4: phrase('game.say.lesson.cluck'),
  5: phrase('game.say.lesson.drawn', { number: { number: 6 } }),
  7: phrase('game.say.lesson.foot', { number: { number: 5 } }),
  10: phrase('game.say.lesson.lastToe'),
};

export function lessonPrompt(view: SeatView): Phrase | undefined {
  return STEPS[view.moves.length];
}
