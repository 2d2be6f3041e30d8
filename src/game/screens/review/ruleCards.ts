import { phrase, type Phrase } from '../../../words/phrase';
import { setSize, type Rules } from '../../rules/houseRules';

export type RuleTopic = 'deal' | 'start' | 'match' | 'draw' | 'foot' | 'call' | 'count';

export interface RuleCard {
  readonly topic: RuleTopic;
  readonly lines: readonly Phrase[];
}

/** The rules in the order that a round meets them, with only what holds under these house rules. */
export function ruleCards(rules: Rules): RuleCard[] {
  const { set, hand, arms, blankPenalty, rounds } = rules;
  const yolks = rules.scoring === 'pips' && blankPenalty > 0;
  const cards: Record<RuleTopic, (Phrase | false)[]> = {
    deal: [phrase('review.rules.deal', { tiles: setSize(set), set, hand })],
    start: [phrase(`review.rules.opening.${rules.opening}`, { set }), phrase('review.rules.arms', { arms })],
    match: [phrase('review.rules.match')],
    draw: [phrase('review.rules.draw'), phrase(`review.rules.drawnTile.${rules.drawnTile}`)],
    foot: [phrase('review.rules.double'), phrase(`review.rules.foot.${rules.foot}`)],
    call: [rules.lastTileCall && phrase('review.rules.call')],
    count: [
      phrase('review.rules.end'),
      phrase(`review.rules.scoring.${rules.scoring}`),
      yolks && phrase('review.rules.yolked', { points: blankPenalty }),
      phrase('review.rules.win', { count: rounds }),
    ],
  };
  return Object.entries(cards)
    .map(([topic, lines]) => ({ topic: topic as RuleTopic, lines: lines.filter((line) => line !== false) }))
    .filter(({ lines }) => lines.length > 0);
}
