import { expect, test } from 'vitest';
import { blocksOf } from '../../../src/therapy/measures/blocks';
import { textOf } from '../../../src/therapy/notes/draftLines';
import { follow, settled } from '../../../src/therapy/notes/following';
import { markedDraft } from '../../../src/therapy/notes/markedDraft';
import { english, itemsFrom, sessionOn, spanish } from '../records';

function draft(letters, changes = {}, writer = english) {
  const items = itemsFrom(letters);
  const session = sessionOn(10, items, changes);
  return markedDraft(writer, { session, blocks: blocksOf(session, items, []), standings: [], findings: [] });
}

const BASIS = draft('IIM');
const START = textOf(BASIS);

test('lines that she left alone follow the records, and her own stay where they are', () => {
  const now = draft('III', { minutes: 30, hand: 'left' });
  const followed = follow(`Arrived late.\n${START} Tired by the end.\nSent a sheet home.`, BASIS, now);
  expect(followed.text).toBe(
    `Arrived late.\n${textOf(now).replace('ground.', 'ground. Tired by the end.')}\nSent a sheet home.`,
  );
  expect(followed.conflicts).toEqual([]);
  expect(followed.updated.map(({ was, now }) => [was, now])).toEqual([
    ['2 of 3 independent (67%), 1 missed.', '3 of 3 independent (100%).'],
    ['Individual session, total time not yet confirmed.', 'Individual session, total time 30 min.'],
    ['', 'Used the left hand.'],
  ]);
  expect(follow(followed.text, followed.basis, now)).toMatchObject({ text: followed.text, updated: [] });
});

test('a line whose facts are gone goes too', () => {
  const before = draft('IIM', { hand: 'left' });
  expect(follow(`${textOf(before)}\nMine.`, before, BASIS).text).toBe(`${START}\nMine.`);
});

test('a change in a line that she edited waits for her, and taking it spares her words', () => {
  const now = draft('III');
  const followed = follow(START.replace('by touch', 'with a stylus'), BASIS, now);
  const [conflict, ...others] = followed.conflicts;
  expect(others).toEqual([]);
  expect(conflict).toMatchObject({ was: '2 of 3 independent (67%), 1 missed.', now: '3 of 3 independent (100%).' });
  expect(conflict.taken).toBe(textOf(now).replace('by touch', 'with a stylus'));
  expect(follow(`${followed.text}!`, followed.basis, now).conflicts).toHaveLength(1);
  expect(follow(followed.text, settled(followed.basis, now, conflict.key), now).conflicts).toEqual([]);
});

test('a figure that she reworded is replaced only if she says so, and one that she mended is not asked about', () => {
  const now = draft('IIM', { minutes: 30 });
  const reworded = follow(START.replace('total time not yet confirmed', 'total time about 20 min'), BASIS, now);
  expect(reworded.text).toContain('about 20 min');
  expect(reworded.conflicts.map(({ taken }) => taken)).toEqual([textOf(now)]);
  expect(follow(textOf(now), BASIS, now)).toMatchObject({ text: textOf(now), conflicts: [] });
});

test('a note that is all in her words is asked about every fact that changes', () => {
  const followed = follow('Got two of three.', BASIS, draft('III', { minutes: 30 }));
  expect(followed.text).toBe('Got two of three.');
  expect(
    followed.conflicts.map(({ hers, taken }) => [hers, taken.includes('Got two'), /3 of 3|30 min/.test(taken)]),
  ).toEqual([
    [undefined, true, true],
    [undefined, true, true],
  ]);
});

test('another language, or another wording, changes nothing and asks nothing', () => {
  const note = START.replace('by touch', 'with a stylus');
  const reworded = BASIS.map((line) => ({ ...line, text: line.text.toUpperCase() }));
  for (const now of [draft('IIM', {}, spanish), reworded])
    expect(follow(note, BASIS, now)).toEqual({ text: note, basis: BASIS, updated: [], conflicts: [] });
  expect(follow(note, BASIS, draft('III', {}, spanish)).conflicts).toHaveLength(1);
});

test.each([
  [{ minutes: 31 }],
  [{ minutes: 30, service: 'remote' }],
  [{ minutes: 30, makeUp: {} }],
  [{ minutes: 30, assistance: 'moderate' }],
  [{ minutes: 30, quickNotes: [{ time: '', text: 'One\nTwo' }] }],
])('%j is noticed', (changes) => {
  const [before, now] = [draft('IIM', { minutes: 30 }), draft('IIM', changes)];
  expect(follow(`${textOf(before)}\nMine.`, before, now).text).toBe(`${textOf(now)}\nMine.`);
});

test('taking a change spares her words in the same sentence, where it can', () => {
  const now = draft('IIM', { minutes: 30 });
  const inClass = (text) => text.replace('session', 'session in class');
  expect(follow(inClass(START), BASIS, now).conflicts[0].taken).toBe(inClass(textOf(now)));
});
