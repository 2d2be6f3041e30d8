import { expect, test } from 'vitest';
import { matchView, NO_SEAT } from '../../src/game/match/view';
import { isFinished, type Game } from '../../src/game/rules/game';
import { PRESET_NAMES, presetRules } from '../../src/game/rules/houseRules';
import { packRounds, packView, unpackRounds, unpackView } from '../../src/remote/table/packing';
import { planOf } from './support/plan';
import { ANA, HOST, Sitting } from './support/Sitting';

const sent = (value) => JSON.parse(JSON.stringify(value));

/** The order of the tiles that nobody drew does not travel. */
function withoutYardOrder(game: Game) {
  const sorted = (tiles) => tiles.map(({ id }) => id).sort();
  return game.rounds.map(({ yard, deal, ...round }) => ({ ...round, yard: sorted(yard), hands: deal.hands }));
}

test.each(PRESET_NAMES)('in a game of %s, a view arrives as it was sent', (preset) => {
  const sitting = new Sitting(
    planOf('here remote easy', { ...presetRules(preset, 3), rounds: preset === 'family' ? 3 : 2, lastTileCall: true }),
  );
  sitting.join(ANA, 1, { hand: 'open', counting: 'touch' });
  sitting.send(HOST, { kind: 'supports', seat: 0, supports: { autoDraw: true } });
  while (sitting.step()) {
    const view = matchView(sitting.table.match!, [0, 1, NO_SEAT][sitting.log.length % 3]);
    const { finished } = view;
    // The finished rounds are checked as each one ends.
    expect({ ...unpackView(sent(packView(view)), finished), finished: 0 }).toEqual({ ...view, finished: 0 });
    if (!view.ending) continue;
    const arrived = unpackRounds(sent(packRounds(finished)), view.rules, view.players);
    expect(withoutYardOrder(arrived)).toEqual(withoutYardOrder(finished));
    expect(arrived.rounds.map(({ hands }) => hands)).toEqual(finished.rounds.map(({ hands }) => hands));
  }
  expect(isFinished(sitting.table.match!.game)).toBe(true);
});
