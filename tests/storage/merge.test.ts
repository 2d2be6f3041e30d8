import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stampAll, stampChanges, unstamped, type Fields } from '../../src/storage/change';
import { merge } from '../../src/storage/merge';
import type { SessionRecord } from '../../src/storage/records/session';
import { checked, type FieldKind, type Kind, type Stored, type StoredRecord } from '../../src/storage/records/stored';
import { plainItem } from '../../src/storage/rows';
import { fromHome } from '../../src/storage/sessions';
import { version1Stamp, weakStamp } from '../../src/storage/stamp';
import { fromVersion1 } from '../../src/storage/version1';
import { A_GOAL, A_STEP, anItem } from './examples';

const NOW = Date.parse('2026-03-03T18:00:00Z');
const DAY = 86_400_000;
const at = (minute: number) => `2026-03-03T10:0${minute}:00.000-08:00`;
const stampAt = (ms: number, device: string) => version1Stamp(NOW + ms) + device;

// Few values, so that copies often tie on a stamp or agree on a field.
const some = fc.constantFrom;
const maybe = <Value>(values: fc.Arbitrary<Value>) => fc.option(values, { nil: undefined });
const updatedAt = some(0, 1, DAY, -DAY, 365 * DAY).map((ms) => NOW + ms);
const edited = fc.tuple(updatedAt, some('a', 'b', 'c')).map(([ms, device]) => version1Stamp(ms) + device);
const anyStamp = fc.oneof(edited, updatedAt.map(version1Stamp), updatedAt.map(weakStamp));
const text = maybe(some('', 'one', 'two', 'three'));
const byKey = <Value>(values: fc.Arbitrary<Value>, ...keys: string[]) =>
  fc.dictionary(some(...keys), values, { noNullPrototype: true });
const planStep = maybe(fc.nat(2)).map((level) => ({ ...A_STEP, level }));
const common = {
  id: fc.constant('id'),
  updatedAt,
  'new/field~': maybe(some<unknown>(1, { a: 1, b: 2 }, { b: 2, a: 1 })),
};

const item = fc.record({ index: fc.nat(2), time: fc.nat(2).map(at), result: some('right', 'unfinished') }).map(anItem);
const items = fc.uniqueArray(item, { selector: ({ id }) => id });
const step = fc.record({
  status: some('waiting', 'skipped', 'started', 'done'),
  activeMs: fc.nat(2),
  reached: maybe(fc.constant({ level: 3 })),
});
const session = (home: boolean) => ({
  clientId: fc.constant('client'),
  home: fc.constant(home),
  startedAt: fc.constant(at(0)),
  endedAt: maybe(fc.nat(3).map(at)),
  hand: maybe(some('left', 'right')),
  note: text,
  assessment: text,
  minutes: maybe(some(0, 30)),
  makeUp: maybe(some({}, { for: '2026-03-02' })),
  steps: fc.array(
    step.map((progress) => ({ ...A_STEP, ...progress })),
    { minLength: 2, maxLength: 2 },
  ),
  quickNotes: fc.array(fc.record({ time: fc.nat(2).map(at), text: some('x', 'y') }), { maxLength: 2 }),
  items,
});

type Shape = Record<string, fc.Arbitrary<unknown>>;
const constants = (fields: object): Shape =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, fc.constant(value)]));
const fieldsOf = (shape: Shape) =>
  fc.record({ ...common, ...shape }).map((fields) => JSON.parse(JSON.stringify(fields)) as Fields);

const stampedItems = fc.array(
  fc
    .record({
      played: item,
      stamp: anyStamp,
      place: maybe(fc.nat(2)),
      corrections: maybe(
        fc.record(
          { counted: fc.record({ stamp: edited, value: fc.boolean() }), markedCued: fc.record({ stamp: edited }) },
          { requiredKeys: [] },
        ),
      ),
    })
    .map(({ played, ...stamps }) => JSON.parse(JSON.stringify({ ...played, ...stamps }))),
  { maxLength: 3 },
);

/** A copy that has taken in a few version 1 records, whole records and edits. */
function copies(kind: FieldKind, shape: Shape, oldShape = shape): fc.Arbitrary<StoredRecord> {
  const fields = fieldsOf(shape);
  const field = kind === 'client' ? 'notes' : kind === 'goal' ? 'comment' : kind === 'session' ? 'note' : undefined;
  const textEdits = field
    ? fc.array(fc.record({ field: fc.constant(field), text, from: fc.array(anyStamp) }), { maxLength: 1 })
    : fc.constant([]);
  const change = fc
    .tuple(maybe(fields), fields, edited, textEdits, stampedItems)
    .map(([before, after, stamp, texts, played]) => {
      const record = stampChanges(kind, before, after, stamp, texts);
      return (
        kind === 'session' ? { ...record, quickNotes: Reflect.get(after, 'quickNotes'), items: played } : record
      ) as StoredRecord;
    });
  const old = fieldsOf(oldShape).map((record) => fromVersion1({ ...record, kind }));
  return fc
    .array(['player', 'group', 'therapist'].includes(kind) ? change : fc.oneof(change, change, old), {
      minLength: 1,
      maxLength: 3,
    })
    .map((all) => all.reduce(merge, all[0]!));
}

const since = some('', '2026-03-03');
const keepsakes: Shape = {
  hatched: maybe(byKey(since, '0', '1')),
  gifts: maybe(byKey(since, '0')),
  seen: maybe(byKey(since, 'pond', '__proto__')),
  spots: maybe(byKey(fc.record({ x: some(0, 1), y: some(0.5) }), '0', '1')),
  placed: maybe(byKey(fc.record({ milestone: some('a', 'b'), time: some(at(0)) }), 'counting')),
  bestTower: maybe(fc.nat(2)),
};
const settings = fc.record({ size: some('large', 'huge'), theme: some('contrast') }, { requiredKeys: [] });

const COPIES: Record<Kind | 'home session', fc.Arbitrary<StoredRecord>> = {
  client: copies('client', {
    name: some('Ana', 'Ann'),
    picture: some('hen'),
    notes: text,
    archived: maybe(fc.boolean()),
    levels: byKey(fc.nat(2), 'i-spy', 'sorting', '__proto__'),
    settings,
    school: maybe(some('North', 'South')),
    weekdays: maybe(some([1], [1, 3])),
    due: maybe(byKey(fc.record({ minutes: some(30, 60), per: some('week', 'month') }), '2026-02', '2026-03')),
    absences: maybe(byKey(fc.record({ reason: some('absent', 'closed') }), '2026-03-02', '2026-03-03')),
    ...keepsakes,
  }),
  player: copies('player', {
    name: some('', 'Ana'),
    age: maybe(some(4, 7)),
    levels: byKey(fc.record({ level: fc.nat(2), automatic: fc.boolean() }), 'i-spy', 'sorting'),
    settings,
    ...keepsakes,
  }),
  plan: copies(
    'plan',
    { name: some('A', 'B'), steps: byKey(planStep, '0', '1', 'x'), places: byKey(fc.nat(2), '0', '1', 'x') },
    { name: some('A', 'B'), steps: fc.array(planStep, { maxLength: 3 }) },
  ),
  goal: copies('goal', {
    ...constants({ ...A_GOAL, clientId: 'client' }),
    criterion: some(70, 80, null),
    activity: some('i-spy', 'own:id'),
    rating: maybe(some('met')),
    wording: text,
    comment: text,
  }),
  assignment: copies('assignment', {
    ...constants({ clientId: 'client', settings: {} }),
    assignedAt: fc.nat(1).map(at),
    steps: fc.array(planStep, { maxLength: 2 }),
  }),
  group: copies('group', {
    name: some('A', 'B'),
    members: byKey(fc.nat(2), 'a', 'b', '__proto__'),
    weekdays: maybe(some([1], [1, 3])),
    plan: maybe(some({ kind: 'tiles' }, { kind: 'goals' })),
  }),
  therapist: copies('therapist', { name: maybe(some('A', 'B')), credentials: maybe(some('OT')) }),
  session: copies('session', session(false)),
  'home session': copies('session', session(true)),
  deletion: copies('deletion', { deleted: fc.boolean() }),
  game: fc.record({ kind: some('game'), id: some('id'), revision: fc.nat(2), match: some(1, 2), stamp: edited }),
};

describe.each(Object.entries(COPIES))('merging copies of a %s', (_, copy) => {
  const check = (law: (a: StoredRecord, b: StoredRecord, c: StoredRecord) => void) =>
    fc.assert(
      fc.property(copy, copy, copy, (a, b, c) => void law(a, b, c)),
      { numRuns: 150 },
    );

  test('is commutative', () => check((a, b) => expect(merge(a, b)).toEqual(merge(b, a))));
  test('is associative', () => check((a, b, c) => expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)))));
  test('is idempotent, and gives a valid record that JSON keeps', () =>
    check((a, b) => {
      expect(merge(a, a)).toEqual(a);
      const both = checked(merge(a, b));
      expect(merge(JSON.parse(JSON.stringify(both)), b)).toEqual(both);
    }));
});

const RECORD: SessionRecord = {
  id: 's',
  clientId: 'c',
  startedAt: at(0),
  steps: [{ ...A_STEP, status: 'done', activeMs: 5 }],
  quickNotes: [],
  home: false,
};
const oldSession = (ms: number, fields: object = {}) =>
  fromVersion1({ ...RECORD, kind: 'session', updatedAt: NOW + ms, items: [anItem()], ...fields }) as Stored<'session'>;

/** The record after an edit on one device. */
function edit<Record extends Stored<FieldKind>>(record: Record, changes: object, stamp: string): Record {
  const before = unstamped(record);
  const change = stampChanges(record.kind, before, { ...before, ...changes }, stamp);
  return merge(record, { ...change, ...(record.kind === 'session' && { items: [] }) } as Record);
}
const notesOf = (session: Stored<'session'>) => unstamped(session).versions?.note?.map((version) => version.text);

test.each([0, DAY, -DAY, 365 * DAY])(
  'a note and an exclusion on one device and a hand on another all stand, with its clock %i ms out',
  (wrong) => {
    const corrections = { counted: { stamp: stampAt(2 * DAY, 'a'), value: false } };
    const start = oldSession(-2 * DAY);
    const first = {
      ...edit(start, { note: 'Tired' }, stampAt(DAY, 'a')),
      items: [{ ...start.items[0]!, corrections }],
    };
    const both = merge(first, edit(start, { hand: 'left' }, stampAt(3 * DAY + wrong, 'b')));
    expect([both.note, both.hand, plainItem(both.items[0]!).counted]).toEqual(['Tired', 'left', false]);
  },
);

describe('texts', () => {
  const start = oldSession(0, { note: 'Start' });
  const [ours, theirs] = [
    edit(start, { note: 'Ours' }, stampAt(1, 'a')),
    edit(start, { note: 'Theirs' }, stampAt(2, 'b')),
  ];

  test('an edit replaces the version that it started from, even through a chain of devices with slow clocks', () => {
    const last = edit(edit(ours, { note: 'Second' }, stampAt(-DAY, 'b')), { note: 'Third' }, stampAt(-2 * DAY, 'c'));
    expect([start, ours].map((earlier) => notesOf(merge(earlier, last)))).toEqual([['Third'], ['Third']]);
  });

  test('two edits from one version are both kept, and typing on in one leaves the other', () => {
    expect(notesOf(merge(ours, theirs))).toEqual(['Theirs', 'Ours']);
    expect(notesOf(edit(merge(ours, theirs), { note: 'Theirs, longer' }, stampAt(3, 'b')))).toEqual([
      'Theirs, longer',
      'Ours',
    ]);
  });

  test('clearing a note does not take away words that it never saw', () => {
    expect(merge(ours, edit(start, { note: undefined }, stampAt(9, 'b'))).note).toBe('Ours');
    expect(merge(ours, edit(start, { note: '' }, stampAt(9, 'b'))).note).toBe('Ours');
    expect(merge(ours, edit(ours, { note: undefined }, stampAt(9, 'b'))).note).toBeUndefined();
  });
});

describe('version 1', () => {
  test('the later copy wins the fields that it has, and no others', () => {
    const both = merge(
      oldSession(0, { note: 'Kept', hand: 'left', assistance: 'minimal' }),
      oldSession(1, { hand: 'right' }),
    );
    expect(both).toMatchObject({ note: 'Kept', hand: 'right', assistance: 'minimal', updatedAt: NOW + 1 });
  });

  test('a step that a later copy of a plan lacks stays removed', () => {
    const plan = (ms: number, count: number) =>
      fromVersion1({
        kind: 'plan',
        id: 'p',
        name: '',
        updatedAt: NOW + ms,
        steps: Array(count).fill(A_STEP),
      }) as Stored<'plan'>;
    expect(merge(plan(0, 3), plan(1, 1)).steps).toEqual({ 0: A_STEP });
  });

  test('a time far in the future still makes a valid record', () => {
    expect(checked(oldSession(1e18)).stamps['*']).toHaveLength(9);
  });
});

test('each level and setting merges by itself, and unknown fields are kept at any depth', () => {
  const fields = {
    id: 'c',
    updatedAt: NOW,
    name: 'A',
    picture: 'hen',
    levels: { sorting: 1 },
    settings: { hum: 'on' },
    yard: [1],
  };
  const start = stampAll('client', fields, stampAt(0, 'a'));
  const ours = edit(start, { levels: { sorting: 2 }, settings: { hum: 'on', size: 'large' } }, stampAt(1, 'a'));
  const theirs = edit(start, { levels: { sorting: 1, 'i-spy': 4 } }, stampAt(2, 'b'));
  expect(merge(ours, theirs)).toMatchObject({
    levels: { sorting: 2, 'i-spy': 4 },
    settings: { hum: 'on', size: 'large' },
    yard: [1],
  });
  expect(Object.keys(start.stamps)).toEqual(['*']);
});

describe('results from home', () => {
  const day = (status: 'started' | 'done', activeMs: number, minute: number) => ({
    ...RECORD,
    home: true,
    endedAt: at(minute),
    steps: [{ ...A_STEP, status, activeMs }],
  });
  const early = fromHome(day('started', 10, 5), [anItem({ result: 'unfinished' })]);
  // The family's clock was put back in between.
  const late = fromHome(day('done', 20, 1), [anItem(), anItem({ index: 1, time: at(0) })]);

  test('later results beat earlier ones, in whichever order they come', () => {
    const both = merge(late, early);
    expect(both.steps).toMatchObject([{ status: 'done', activeMs: 20 }]);
    expect(both.items.map(({ id, result }) => `${id} ${result}`)).toEqual(['run-0 right', 'run-1 right']);
  });

  test('a correction beats results that come again', () => {
    const corrections = { counted: { stamp: stampAt(-365 * DAY, 'a'), value: false } };
    const both = merge({ ...early, items: [{ ...early.items[0]!, corrections }] }, late);
    expect(plainItem(both.items[0]!)).toEqual(anItem({ counted: false }));
  });
});
