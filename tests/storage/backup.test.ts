import './fakeStorage';
import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { BACKUP_LIMIT } from '../../src/storage/backup/format';
import { mergeBackup, previewBackup } from '../../src/storage/backup/merging';
import { readBackup } from '../../src/storage/backup/reading';
import { splitRecords } from '../../src/storage/backup/splitter';
import { writeBackup } from '../../src/storage/backup/writing';
import { db } from '../../src/storage/database';
import { deleteClient, deleteSession, eraseRecords } from '../../src/storage/deleting';
import { correctItem, itemsOf, saveItem } from '../../src/storage/items';
import { Refusal } from '../../src/storage/refusal';
import { getSession, updateSession } from '../../src/storage/sessions';
import { clients } from '../../src/storage/shelves';
import { fixture } from '../fixtures/fixture';
import { anyCaseload, anyText, everything, storeCaseload } from './arbitrary';
import { anItem } from './examples';

const PLAIN = fixture('backup-v1.json');
const SEALED = fixture('backup-v1.json.gz.age');
const PASSPHRASE = 'señor gallo';

const read = (contents: BlobPart, passphrase = PASSPHRASE) => readBackup(new Blob([contents]), passphrase);
const restore = async (contents: BlobPart, bringBack?: string[]) => mergeBackup(await read(contents), bringBack);

/** The name of the refusal, or `read`. Any other error fails the test. */
const fateOf = (reading: Promise<unknown>) =>
  reading.then(
    () => 'read',
    (error) => (error instanceof Refusal ? error.problem : Promise.reject(error)),
  );

test.each([
  ['without', fc.constant(undefined)],
  ['with', anyText.filter(Boolean)],
])(
  'backup, erase, restore gives the same records %s a passphrase, and twice doubles none',
  async (_, anyPassphrase) => {
    await fc.assert(
      fc.asyncProperty(anyCaseload, anyPassphrase, async (caseload, passphrase) => {
        await eraseRecords();
        await storeCaseload(caseload);
        const before = await everything();
        const backup = await readBackup(await writeBackup({ passphrase, workFactor: 2 }), passphrase);
        await eraseRecords();
        await mergeBackup(backup);
        expect(await everything()).toEqual(before);
        expect(await mergeBackup(backup)).toMatchObject({ added: 0, updated: 0 });
        expect(await everything()).toEqual(before);
      }),
      { numRuns: 25 },
    );
  },
);

describe('reading', () => {
  test('version 1 opens, with and without a passphrase', async () => {
    const backup = await read(PLAIN);
    expect(await previewBackup(backup)).toEqual({
      madeAt: '2026-03-03T10:30:00.000-08:00',
      clients: [{ id: 'client-z', name: 'Clienta Ñ', deleted: false }],
      counts: { sessions: 1, items: 2, goals: 1, plans: 1 },
      deletedRecords: [],
    });
    expect(await read(SEALED)).toEqual(backup);
    expect(await read(SEALED, PASSPHRASE.normalize('NFD'))).toEqual(backup);
  });

  test.each<[string, (text: string) => BlobPart]>([
    ['a byte-order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['no last line end', (text) => text.trimEnd()],
    ['blank lines and trailing spaces', (text) => `\n${text.replaceAll('\n', ' \n\n')}`],
  ])('re-saved with %s, it still opens', async (_, resave) => {
    const backup = await read(PLAIN);
    expect(await read(resave(PLAIN))).toEqual(backup);
    expect(await read(resave(SEALED))).toEqual(backup);
  });

  test('indented, on one line or gzipped, it still opens', async () => {
    const value: unknown = JSON.parse(PLAIN);
    for (const form of [JSON.stringify(value, null, 2), JSON.stringify(value), gzipSync(PLAIN)]) {
      expect(await read(form)).toEqual(await read(PLAIN));
    }
  });

  test.each<[string, BlobPart, string]>([
    ['an empty file', '', 'empty'],
    ['a spreadsheet', fixture('items-v1.csv'), 'otherKind'],
    ['results from home', fixture('results-v1.json'), 'otherKind'],
    ['a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0xff, 0]), 'otherKind'],
    ['a newer version', '{"format":"chicken-yard-backup","version":2,"tables":{}}', 'newer'],
    ['half an encrypted file', SEALED.slice(0, 700), 'cutShort'],
    ['a changed encrypted file', SEALED.replace(/(?<=^(.*\n){8})..../, 'AAAA'), 'damaged'],
    ['a lost line', PLAIN.replace(/\{"kind":"goal".*\n/, ''), 'damaged'],
    ['a doubled line', PLAIN.replace(/\{"kind":"goal".*\n/, '$&$&'), 'damaged'],
    ['a wrong value', PLAIN.replace('"counted":true', '"counted":"yes"'), 'damaged'],
    ['an older encoding, which would spoil names', Buffer.from(PLAIN, 'latin1'), 'damaged'],
  ])('%s is refused for its own reason', async (_, contents, problem) => {
    expect(await fateOf(read(contents))).toBe(problem);
  });

  test('a passphrase is asked for, and a wrong one is told apart', async () => {
    expect(await fateOf(readBackup(new Blob([SEALED])))).toBe('needsPassphrase');
    expect(await fateOf(read(SEALED, 'senor gallo'))).toBe('wrongPassphrase');
  });

  test('an oversized file is refused unread', async () => {
    expect(await fateOf(readBackup({ size: BACKUP_LIMIT + 1 } as Blob))).toBe('tooLarge');
  });

  test('cut at any byte, it is said to be cut short', async () => {
    const bytes = Buffer.from(PLAIN.trimEnd());
    for (let length = 1; length < bytes.length; length += 3) {
      expect(await fateOf(read(bytes.subarray(0, length))), `at ${length}`).toBe('cutShort');
    }
  });

  test('with any bytes changed, it is refused or gives records that can be backed up again', async () => {
    const edit = fc.record({ at: fc.nat(), cut: fc.nat(8), put: fc.uint8Array({ maxLength: 3 }) });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(PLAIN, PLAIN, PLAIN, SEALED), edit, async (text, { at, cut, put }) => {
        const bytes = [...Buffer.from(text)];
        bytes.splice(at % bytes.length, cut, ...put);
        if ((await fateOf(read(new Uint8Array(bytes)))) !== 'read') return;
        await eraseRecords();
        await restore(new Uint8Array(bytes));
        expect(await fateOf(readBackup(await writeBackup()))).toBe('read');
      }),
      { numRuns: 400 },
    );
  });

  test('with any value changed, it is refused or gives records that can be backed up again', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(140), fc.jsonValue({ maxDepth: 1 }), async (target, junk) => {
        let seen = 0;
        const text = JSON.stringify(JSON.parse(PLAIN, (_, value) => (seen++ === target ? junk : value)));
        if ((await fateOf(read(text))) !== 'read') return;
        await eraseRecords();
        await restore(text);
        expect(await fateOf(readBackup(await writeBackup()))).toBe('read');
      }),
      { numRuns: 400 },
    );
  });

  test('records come out whole wherever the text is sliced', () => {
    const anyRecords = fc.array(fc.dictionary(anyText, fc.jsonValue({ maxDepth: 2 })));
    fc.assert(
      fc.property(anyRecords, fc.integer({ min: 1, max: 40 }), (records, step) => {
        const text = JSON.stringify({ records });
        const found: string[] = [];
        const splitter = splitRecords((json) => found.push(json));
        for (let at = 0; at < text.length; at += step) splitter.push(text.slice(at, at + step));
        expect(found).toEqual(records.map((record) => JSON.stringify(record)));
        expect(JSON.parse(splitter.end())).toEqual({ records: records.map(() => 0) });
      }),
    );
  });
});

describe('restoring on a device in use', () => {
  test('newer records and other clients are kept', async () => {
    await restore(PLAIN);
    await clients.save({ name: 'Client B', picture: 'hen' });
    await clients.update('client-z', { name: 'Renamed' });
    await correctItem('session-1', 'run-0', { counted: false });
    const before = await everything();
    expect(await restore(PLAIN)).toEqual({ added: 0, updated: 0, kept: 5 });
    expect(await everything()).toEqual(before);
  });

  test('older records are brought up to date', async () => {
    await restore(PLAIN);
    await clients.update('client-z', { name: 'Renamed' });
    await correctItem('session-1', 'run-0', { counted: false });
    const [later, wanted] = [await writeBackup(), await everything()];
    await eraseRecords();
    await restore(PLAIN);
    expect(await restore(later)).toEqual({ added: 0, updated: 2, kept: 3 });
    expect(await everything()).toEqual(wanted);
  });

  test('a session changed on two devices keeps the items of both', async () => {
    await restore(PLAIN);
    await saveItem('session-1', anItem({ index: 2 }));
    const other = await writeBackup();
    await eraseRecords();
    await restore(PLAIN);
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
    await updateSession('session-1', { note: 'Later' });
    await restore(other);
    expect(await getSession('session-1')).toMatchObject({ note: 'Later', itemCount: 3 });
  });

  test('a deleted client comes back only when asked for', async () => {
    await restore(PLAIN);
    const whole = await everything();
    await deleteClient('client-z');
    const without = await everything();
    expect((await previewBackup(await read(PLAIN))).clients[0]?.deleted).toBe(true);
    await restore(PLAIN);
    expect(await everything()).toEqual(without);
    await restore(PLAIN, ['client-z']);
    expect(await everything()).toEqual(whole);
  });

  test('so does a deleted session, and a deletion in a backup deletes nothing', async () => {
    await restore(PLAIN);
    await deleteSession('session-1');
    const afterDeleting = await writeBackup();
    await restore(PLAIN);
    expect(await itemsOf('session-1')).toEqual([]);
    await restore(PLAIN, (await previewBackup(await read(PLAIN))).deletedRecords);
    await restore(afterDeleting);
    expect(await itemsOf('session-1')).toHaveLength(2);
  });

  test('a disk that fills halfway leaves everything as it was', async () => {
    const before = await everything();
    vi.spyOn(db.items, 'bulkPut').mockRejectedValue(new DOMException('', 'QuotaExceededError'));
    await expect(restore(PLAIN)).rejects.toThrow();
    expect(await everything()).toEqual(before);
  });
});

test('one client’s file holds nobody else', async () => {
  await restore(PLAIN);
  const sessions = [{ note: 'Other', items: [anItem()] }];
  await storeCaseload([{ name: 'Other', notes: 'Other', archived: false, deleted: false, sessions }]);
  const text = await (await writeBackup({ clientId: 'client-z' })).text();
  expect(text).not.toContain('Other');
  expect((await previewBackup(await read(text))).counts).toEqual({ sessions: 1, items: 2, goals: 1, plans: 0 });
});
