import { expect, test } from 'vitest';
import { writeDeal } from '../../src/game/rules/record';
import { ANA, BEN, gameOfThree, HOST, STRANGER, TV, type Sitting } from './support/Sitting';

/** What the judge finds in a device's news, as a socket's frame, once something has been planted in it. */
function found(sitting: Sitting, device: string, plant: (news) => unknown = () => {}) {
  const news = structuredClone(sitting.news(device));
  plant(news);
  return sitting.judge.leaksIn(`42${JSON.stringify(['news', news])}`, device);
}

function inSecondRound() {
  const sitting = gameOfThree();
  return sitting.playUntil(() => sitting.round.number === 1 && sitting.round.moves.length === 3);
}

test("the judge finds another seat's tile however it is written, though the first round showed that tile", () => {
  const sitting = inSecondRound();
  const { id, low, high } = sitting.round.hands[2][0];
  for (const device of [HOST, ANA, BEN, TV, STRANGER]) expect(found(sitting, device)).toEqual([]);
  for (const leak of [id, `${high}-${low}`, `${id}:0`, { low, high }, { [id]: true }]) {
    expect(found(sitting, ANA, (news) => (news.inside.seats[2].leak = leak))).toEqual([id]);
    expect(found(sitting, BEN, (news) => (news.inside.seats[2].leak = leak))).toEqual([]);
  }
  expect(sitting.judge.leaksIn(`431[{"ok":true,"tile":"${id}"}]`, ANA)).toEqual([id]);
});

test('the judge finds the yard, its order in a finished round, and a round that is not finished', () => {
  const sitting = inSecondRound();
  const [first, second] = sitting.table.match!.game.rounds;
  const next = second.yard[0].id;
  expect(found(sitting, HOST, (news) => (news.next = next))).toEqual([next]);
  const plant = (at, round) => (news) => (news.inside.play.rounds[at] = writeDeal(round.deal));
  expect(found(sitting, HOST, plant(0, first))).toEqual(["the yard's order"]);
  expect(found(sitting, HOST, plant(1, second))).toEqual(['an unfinished round']);
});

test('the judge finds a seed, a token and a device, and any name or tile that is told to a stranger', () => {
  const sitting = inSecondRound();
  expect(found(sitting, ANA, (news) => (news.x = sitting.table.match!.seed))).toEqual(['a seed']);
  expect(found(sitting, ANA, (news) => (news.x = 'c4'.repeat(16)))).toEqual(['a token']);
  expect(found(sitting, ANA, (news) => (news.x = BEN))).toEqual(['a device']);
  expect(found(sitting, STRANGER, (news) => (news.inside = sitting.news(TV).inside))).toEqual(
    expect.arrayContaining(['a name', sitting.round.opening.id]),
  );
});

test('the judge goes by the entry that a message names: a hand is public only while it is open', () => {
  const sitting = inSecondRound();
  const { id } = sitting.round.hands[2][0];
  sitting.send(BEN, { kind: 'supports', seat: 2, supports: { hand: 'open' } });
  expect(sitting.view(TV).openHands[2]).toContainEqual(expect.objectContaining({ id }));
  expect(found(sitting, TV)).toEqual([]);
  expect(found(sitting, TV, (news) => news.number--)).toContain(id);
});
