import { act, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { nextCommand } from '../../../scripts/hub/Device';
import { presetRules } from '../../../src/game/rules/houseRules';
import { connect, type Listeners } from '../../../src/remote/connection';
import { keepTable } from '../../../src/remote/keptTables';
import { TablePlay } from '../../../src/remote/play/TablePlay';
import type { Command, RefereedSupports, Refusal } from '../../../src/remote/protocol';
import { advanceTable, dueAt, type TableEntry } from '../../../src/remote/table/advance';
import { newsFor } from '../../../src/remote/table/news';
import { openTable, positionAt } from '../../../src/remote/table/table';
import { useTable } from '../../../src/remote/useTable';
import { SettingsControlsContext } from '../../../src/settings/context';
import { playEffect } from '../../../src/ui/sound/effects';
import { say } from '../../../src/ui/sound/speech';
import { METHODS, pass, show, usePretendPage } from '../../ui/input/page';

vi.mock('../../../src/remote/connection');
vi.mock('../../../src/ui/sound/speech', { spy: true });
vi.mock('../../../src/ui/sound/effects', () => ({ playEffect: vi.fn() }));

usePretendPage();
beforeEach(() => {
  localStorage.clear();
  vi.clearAllMocks();
  Element.prototype.scrollIntoView = () => {};
});

const ID = 'a'.repeat(32);
/** Ana opens, the two fill the arms, and Ana goes out. */
const ROUND = ['ana', 'ben', 'ana', 'ben', 'ana'];
const HANDS = [
  ['6-6', '1-6', '3-6'],
  ['2-6', '4-6', '3-4'],
];
const ALL = [0, 1, 2, 3, 4, 5, 6].flatMap((low, _, all) => all.slice(low).map((high) => `${low}-${high}`));
const DEAL = { hands: HANDS, yard: ALL.filter((id) => !HANDS.flat().includes(id)) };

const find = (selector: string) => document.querySelector(selector);
const prompt = () => find('[data-prompt]')?.textContent;
const tile = (id: string) => find(`[data-hand] [data-target]:has([data-tile="${id}"])`)!;
const tap = METHODS.touch;
const press = (name: string) => tap(screen.getByRole('button', { name }));

function Table() {
  const table = useTable(ID);
  return table.seen?.play && <TablePlay table={table} seen={table.seen} play={table.seen.play} />;
}

/** The hub's own pure step, behind a line that the test can hold up. Ana is the host. */
async function sitAt(device: 'ana' | 'ben' | 'tv', { shared = false, ben = {} as RefereedSupports } = {}) {
  const rules = { ...presetRules('family', 2), hand: 3, rounds: 2 };
  const seats = [
    { name: 'Ana', hen: 'white' as const, supports: {} },
    { name: 'Ben', hen: 'blue' as const, supports: {}, remote: !shared },
  ];
  let table = openTable({ rules, pace: 'instant', seats }, 'ana', '123456');
  let listeners: Listeners = {};
  let line = Promise.resolve();
  let isUp = true;
  const present = new Set(['ana', 'ben', 'tv']);
  const news = (to: string) => ({ table: ID, number: 1, ...newsFor(table, { device: to, hasRounds: false }, present) });
  const tell = () => isUp && listeners.news?.(news(device));

  function write(entry: TableEntry): Refusal | undefined {
    const next = advanceTable(table, entry);
    if (typeof next === 'string') return next;
    table = next;
    tell();
    return dueAt(table)?.kind === 'deal' ? write({ deal: DEAL, seed: 1 }) : undefined;
  }
  write({ by: 'tv', command: { kind: 'knock' } });
  write({ by: 'ana', command: { kind: 'admit', guest: 1 } });
  if (!shared) {
    write({ by: 'ben', command: { kind: 'knock', person: { name: 'Ben', supports: ben } } });
    write({ by: 'ana', command: { kind: 'admit', guest: 2, seat: 1 } });
  }

  const hub = {
    sent: [] as Command[],
    present,
    setLayer: vi.fn(),
    table: () => table,
    tell: () => act(async () => void tell()),
    give: (by: string, command: Command) => act(async () => expect(write({ by, command })).toBeUndefined()),
    /** Each of these devices does the next thing that it can. */
    async turns(...devices: string[]) {
      for (const by of devices) await hub.give(by, nextCommand(news(by))!);
      await pass(10);
    },
    cut() {
      let mend = () => {};
      line = new Promise((resolve) => (mend = resolve));
      isUp = false;
      act(() => listeners.line?.('lost'));
      return async () => {
        isUp = true;
        await act(async () => listeners.line?.('open'));
        await act(async () => mend());
        await pass(10);
      };
    },
    async open() {
      const controls = { setLayer: hub.setLayer, changeDevice() {} };
      const page = show(
        <SettingsControlsContext value={controls}>
          <Table />
        </SettingsControlsContext>,
        { motion: 'none', pace: 'instant' },
      );
      await act(async () => listeners.line?.('open'));
      await act(() => vi.dynamicImportSettled());
      await pass(10);
      return page;
    },
  };
  vi.mocked(connect).mockImplementation((given = {}) => {
    listeners = given;
    return {
      close() {},
      async ask(request) {
        if (request.kind !== 'send') return (tell(), { ok: true });
        hub.sent.push(request.command);
        await line;
        const refusal = write({ by: device, command: request.command });
        return refusal ? { ok: false, refusal } : { ok: true, number: 1 };
      },
    };
  });
  return { ...hub, page: await hub.open() };
}

test('a move is sent once however long it travels, and the lost line gets a word after a moment', async () => {
  const hub = await sitAt('ana');
  const mend = hub.cut();
  await tap(tile('6-6'));
  expect(prompt()).not.toBe('Reconnecting…');
  await pass(2000);
  await tap(tile('6-6'));
  expect(find('[data-stage][aria-disabled="true"]')).not.toBeNull();
  expect(prompt()).toBe('Reconnecting…');
  await mend();
  expect(hub.sent).toHaveLength(1);
  expect(find('[aria-disabled="true"]')).toBeNull();
  expect(prompt()).toBe('Ben is playing');
});

test('a turn that comes is seen and heard', async () => {
  const hub = await sitAt('ben');
  expect(find('[data-my-turn]')).toBeNull();
  expect(playEffect).not.toHaveBeenCalledWith('chime');
  await hub.turns('ana');
  await pass(100);
  await pass(100);
  expect(find('[data-my-turn]')).not.toBeNull();
  expect(playEffect).toHaveBeenCalledWith('chime');
  expect(say).toHaveBeenCalledWith('Your turn!', expect.anything());
});

test('"Your turn!" goes with the turn, and a tile that another takes back gets a word', async () => {
  const hub = await sitAt('ana');
  const shout = () => find('[data-call]')?.textContent;
  await hub.turns('ana', 'ben');
  expect(shout()).toBe('Your turn!');
  await hub.turns('ana');
  expect(shout()).toBeUndefined();
  await hub.turns('ben');
  await hub.give('ben', { kind: 'move', at: positionAt(hub.table()), event: { kind: 'take-back' } });
  expect(shout()).toBe('I take that back');
});

test.each([
  ['saw it', false],
  ['was cut off', true],
])('the end of a round stays until the tap of a person who %s', async (_, isCut) => {
  const hub = await sitAt('ben');
  const mend = isCut && hub.cut();
  await hub.turns(...ROUND, 'ana', 'ana');
  if (mend) await mend();
  await pass(60_000);
  expect(prompt()).toBe('Ana went out!');
  expect(screen.getByRole('status').textContent).toBe('Your turn! The others have gone on');
  await press('Next round');
  expect(find('[data-finished]')).toBeNull();
  expect(hub.sent).toEqual([true, false].map((reading) => ({ kind: 'reading', reading })));
});

test('someone who is still at the scores is not said to be playing, until they go on', async () => {
  const hub = await sitAt('ana');
  await hub.turns(...ROUND);
  await press('Next round');
  await hub.give('ben', { kind: 'reading', reading: true });
  await hub.turns('ana');
  expect(prompt()).toBe('Ben is reading the scores');
  await hub.give('ben', { kind: 'reading', reading: false });
  expect(prompt()).toBe('Ben is playing');
});

test('a reload, which leaves the scores, says so', async () => {
  const hub = await sitAt('ben');
  await hub.turns(...ROUND, 'ana');
  expect(hub.table().reading).toEqual(['ben']);
  hub.page.unmount();
  await hub.open();
  expect(hub.table().reading).toEqual([]);
});

test('two people with one name are told apart, and the one who is away is offered to a new phone first', async () => {
  const hub = await sitAt('ana');
  const person = { name: 'Ana', supports: {} };
  await hub.give('ben', { kind: 'knock', person });
  await hub.give('ana', { kind: 'admit', guest: 3, seat: 1 });
  await hub.turns('ana');
  expect(prompt()).toBe('Ana 2 is playing');
  hub.present.delete('ben');
  await hub.give('new phone', { kind: 'knock', person });
  for (const name of ['Answer the door', 'Let in']) await press(name);
  expect(find('dialog dialog bdi')?.textContent).toBe('Ana 2');
});

test('a tap on Play again counts even when another device was quicker', async () => {
  const hub = await sitAt('ben');
  await hub.turns(...ROUND, 'ana', ...ROUND);
  await press('Next round');
  await pass(10);
  const mend = hub.cut();
  await hub.give('ana', { kind: 'rematch', at: positionAt(hub.table()) });
  await press('Play again');
  await mend();
  expect(hub.table().games).toBe(2);
  expect(prompt()).toBe('Ana is playing');
});

test('the table has nothing to play with, shows the end of a round for a while, and goes on by itself', async () => {
  const hub = await sitAt('tv');
  expect(find('[data-hand], [data-yard], [data-hint]')).toBeNull();
  expect(document.querySelectorAll('[data-seat]')).toHaveLength(2);
  await hub.turns(...ROUND, 'ana');
  await pass(5000);
  expect(prompt()).toBe('Ana went out!');
  expect(find('[data-next]')).toBeNull();
  await pass(5000);
  expect(prompt()).toBe('Ana is playing');
});

test('while another seat counts, no sum is given away', async () => {
  const hub = await sitAt('ana', { ben: { counting: 'alone' } });
  await hub.turns(...ROUND);
  expect(prompt()).toBe('Ben is counting');
  await press('Pause');
  await press('Score sheet');
  expect(find('[data-total="1"]')?.textContent).toBe('0');
  await hub.turns('ben');
  expect(find('[data-total="1"]')?.textContent).toBe('1');
});

test.each(['reload', 'pause', 'hiding'])('the curtain of a shared device closes on %s', async (way) => {
  const hub = await sitAt('ana', { shared: true });
  await press('Show Ana’s tiles');
  expect(tile('1-6')).not.toBeNull();
  if (way === 'reload') {
    hub.page.unmount();
    await hub.open();
  } else if (way === 'pause') await press('Pause');
  else {
    const mend = hub.cut();
    act(() => void document.dispatchEvent(new Event('visibilitychange')));
    expect(find('[data-tile="1-6"]')).toBeNull();
    await mend();
  }
  expect(find('[data-tile="1-6"]')).toBeNull();
  expect(hub.table().match?.revealed).toBeUndefined();
});

test("a seat's kept settings are in force on its turn only", async () => {
  keepTable(ID, { supports: { 1: { settings: { size: 'huge' } } } });
  const hub = await sitAt('ana', { shared: true });
  expect(hub.setLayer).not.toHaveBeenCalledWith('seat', { size: 'huge' });
  await hub.turns('ana', 'ana');
  expect(hub.setLayer).toHaveBeenLastCalledWith('seat', { size: 'huge' });
});

test('a knock takes no move from the host, who can then give the guest a seat', async () => {
  const hub = await sitAt('ana');
  await hub.give('cy', { kind: 'knock', person: { name: 'Cy', supports: {} } });
  expect(find('dialog')).toBeNull();
  await tap(tile('6-6'));
  await pass(10);
  expect(prompt()).toBe('Cy is knocking');
  await press('Answer the door');
  expect(find('dialog [data-admit]')).not.toBeNull();
});

test('removing a guest takes an answer to a question, and a hen plays on', async () => {
  const hub = await sitAt('ana');
  for (const name of ['Pause', 'Players', 'Remove']) await press(name);
  expect(hub.sent).toEqual([]);
  await tap([...document.querySelectorAll('dialog dialog [data-target]')].at(-1)!);
  expect(hub.table().seats[1]).toMatchObject({ device: null, lent: true });
});

test('a guest can have a hen play for a host who is away, but never by a stray tap', async () => {
  const hub = await sitAt('ben');
  for (const name of ['Pause', 'Players']) await press(name);
  expect(screen.queryByRole('button', { name: 'Let a hen play' })).toBeNull();
  hub.present.delete('ana');
  await hub.tell();
  await pass(5000);
  expect(find('[data-offer]')).toBeNull();
  await press('Let a hen play');
  expect(hub.sent).toEqual([{ kind: 'lend', seat: 0 }]);
});
