import { expect, test } from 'vitest';
import { nextCommand } from '../../scripts/hub/Device';
import { isFinished } from '../../src/game/rules/game';
import { legalMoves } from '../../src/game/rules/view';
import { glanceAt } from '../../src/remote/table/news';
import { positionAt } from '../../src/remote/table/table';
import { planOf } from './support/plan';
import { ANA, BEN, gameOfThree, HOST, Sitting, TV } from './support/Sitting';

const SEATED = [HOST, ANA, BEN];
const canLay = ({ round }: Sitting) => round.moves.length > 0 && legalMoves(round)[0]?.kind === 'play';

/** Ana and the host share a device, and the turn is the host's. */
function sharing() {
  const sitting = new Sitting(planOf('here here remote'));
  sitting.join(BEN, 2);
  return sitting.playUntil(() => sitting.round.turn === 0 && canLay(sitting));
}

test('a move counts only from its own seat, on its turn, at the position that its sender saw', () => {
  const sitting = gameOfThree();
  sitting.playUntil(() => sitting.round.turn === 1 && canLay(sitting));
  const command = nextCommand(sitting.news(ANA))!;
  expect([HOST, BEN, TV].map((device) => sitting.send(device, command))).toEqual([
    'notYourSeat',
    'notYourSeat',
    'notAllowed',
  ]);
  expect(sitting.move(BEN, { kind: 'draw', by: 2 })).toBe('illegal');
  expect(sitting.move(ANA, { ...command.event, tile: sitting.round.hands[2][0].id })).toBe('illegal');
  expect([...SEATED, TV].map((device) => glanceAt(sitting.table, device)!.state)).toEqual([
    'waiting',
    'yourTurn',
    'waiting',
    'waiting',
  ]);
  expect([sitting.send(ANA, command), sitting.send(ANA, command)]).toEqual([undefined, 'stale']);
});

test('only the seat that laid a tile can take it back, or call it its last', () => {
  const sitting = gameOfThree({ lastTileCall: true });
  sitting.playUntil(() => canLay(sitting) && sitting.round.hands[sitting.round.turn].length === 2);
  const by = sitting.round.turn;
  const [own, other] = [SEATED[by], SEATED[(by + 1) % 3]];
  const before = sitting.round;
  sitting.move(own, { ...nextCommand(sitting.news(own))!.event, call: false });
  expect(sitting.view(own)).toMatchObject({ canTakeBack: true, toCall: by });
  expect(sitting.view(other)).toMatchObject({ canTakeBack: false, toCall: undefined });
  for (const event of [{ kind: 'call', by }, { kind: 'take-back' }] as const) {
    expect([sitting.move(other, event), sitting.move(own, event)]).toEqual(['notYourSeat', undefined]);
  }
  expect(sitting.round).toEqual(before);
});

test('there is a curtain only where two people share a device', () => {
  const sitting = sharing();
  expect(sitting.view(BEN)).toMatchObject({ shared: false, curtained: false });
  expect(sitting.view(HOST)).toMatchObject({ shared: true, curtained: true, hand: [] });
  sitting.move(HOST, { kind: 'reveal', by: 0 });
  expect(sitting.view(HOST).hand).toHaveLength(sitting.round.hands[0].length);
  expect(sitting.move(BEN, { kind: 'conceal' })).toBe('notYourSeat');
  sitting.send(BEN, { kind: 'lend', seat: 2 });
  expect(sitting.view(HOST).curtained).toBe(false);
  sitting.send(HOST, { kind: 'move', at: 'long ago', event: { kind: 'conceal' } });
  expect(sitting.view(HOST).curtained).toBe(true);
});

test("lending a seat on a shared device does not bring up the other person's hand", () => {
  const sitting = sharing();
  sitting.move(HOST, { kind: 'reveal', by: 0 });
  for (const seat of [0, 1]) {
    sitting.send(HOST, { kind: 'lend', seat });
    expect(sitting.view(HOST).hand).toEqual([]);
  }
});

test('a second person who joins on a device puts the first behind the curtain', () => {
  const sitting = gameOfThree();
  sitting.join(ANA, 2);
  expect(sitting.view(ANA)).toMatchObject({ curtained: true, hand: [] });
});

test('the next round waits for a seat that counts, unless it is lent', () => {
  const sitting = gameOfThree();
  for (const seat of [0, 1, 2]) sitting.send(SEATED[seat], { kind: 'supports', seat, supports: { counting: 'total' } });
  sitting.playUntil(() => sitting.round.ending);
  const [first, ...others] = [0, 1, 2].filter((seat) => sitting.round.hands[seat].length > 0);
  const goOn = () => sitting.send(ANA, { kind: 'next-round', at: positionAt(sitting.table) });
  expect(SEATED.map((device) => sitting.view(device).counting?.seat)).toEqual(
    [0, 1, 2].map((seat) => (seat === first ? first : undefined)),
  );
  expect(goOn()).toBe('illegal');
  sitting.move(SEATED[first], { kind: 'counted', by: first });
  for (const seat of others) sitting.send(HOST, { kind: 'lend', seat });
  expect([goOn(), goOn()]).toEqual([undefined, 'stale']);

  // A seat that comes back just before the deal does not hold it up.
  sitting.send(HOST, { kind: 'give-back', seat: others[0] });
  sitting.makeDue();
  expect(sitting.round.number).toBe(1);
});

test('a rematch comes only after the last round, and keeps the seats', () => {
  const sitting = gameOfThree();
  const ask = (kind) => sitting.send(BEN, { kind, at: positionAt(sitting.table) });
  sitting.playUntil(() => sitting.round.ending);
  expect(ask('rematch')).toBe('illegal');
  sitting.playUntil(() => isFinished(sitting.table.match!.game));
  expect(glanceAt(sitting.table, ANA)!.state).toBe('finished');
  const { seats } = sitting.news(ANA).inside!;
  expect([ask('next-round'), ask('rematch')]).toEqual(['illegal', undefined]);
  sitting.makeDue();
  expect(sitting.news(ANA).inside).toMatchObject({ seats, play: { game: 2, rounds: [], view: { roundNumber: 0 } } });
});

test('a deal must be due, and must hold the whole set', () => {
  const deal = { deal: { hands: [['1-2'], ['1-2']], yard: [] }, seed: 1 };
  expect(new Sitting(planOf('here easy')).add(deal)).toBe('illegal');
  expect(gameOfThree().add(deal)).toBe('stale');
});
