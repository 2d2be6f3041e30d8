import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LINK_LIMIT, pack } from '../../../src/therapy/home-practice/links/code';
import {
  planLink,
  readLink,
  readResultsFile,
  RESULTS_FILE_LIMIT,
  resultsLink,
  resultsText,
} from '../../../src/therapy/home-practice/links/links';
import { isLocalAddress, readAddress } from '../../../src/therapy/home-practice/links/publicAddress';
import { fixture } from '../../fixtures/fixture';
import { anyItems } from '../../storage/arbitrary';
import { A_STEP, anItem } from '../../storage/examples';

const APP = 'https://example.org/chicken-yard/';
const PLAN_LINK = fixture('practice-link-v1.txt').trim();
const RESULTS_LINK = fixture('results-link-v1.txt').trim();
const RESULTS_FILE = fixture('results-v1.json');
const { assignmentId, days } = JSON.parse(RESULTS_FILE);
const BACKWARDS = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(RESULTS_FILE)).reverse()));
const PLAN = {
  id: assignmentId,
  assignedAt: '2026-03-03T10:00:00.000-08:00',
  steps: [A_STEP],
  settings: { size: 'large' as const },
};

const linkOf = (text: string) => `${APP}#/practice/plan/${pack(text)}`;
const planWith = (changes: object) =>
  linkOf(JSON.stringify({ format: 'chicken-yard-practice', version: 1, ...PLAN, ...changes }));

test('version 1 of each link and of the file is read', async () => {
  expect(readLink(PLAN_LINK)).toEqual({ plan: PLAN });
  expect(readLink(RESULTS_LINK)).toEqual({ results: { assignmentId, days } });
  expect(await readResultsFile(new Blob([RESULTS_FILE]))).toEqual({ results: { assignmentId, days } });
});

test('version 2 of the results holds unfinished items, and is what is written', async () => {
  const text = fixture('results-v2.json');
  const { format: _format, version: _version, ...results } = JSON.parse(text);
  expect(results.days[0].items.at(-1).result).toBe('unfinished');
  expect(await readResultsFile(new Blob([text]))).toEqual({ results });
  expect(readLink(fixture('results-link-v2.txt'))).toEqual({ results });
  expect(resultsText(results)).toBe(text);
});

test('nothing but the plan goes into its link', () => {
  const assignment = { ...PLAN, clientId: 'client-z', name: 'Clienta Ñ', steps: [{ ...A_STEP, note: 'Clienta Ñ' }] };
  expect(planLink(APP, assignment)).toBe(planLink(APP, PLAN));
});

test('any results come back as they went', () => {
  fc.assert(
    fc.property(anyItems, (items) => {
      const results = { assignmentId, days: [{ ...days[0], items }] };
      expect(readLink(resultsLink(APP, results)!)).toEqual({ results });
    }),
  );
});

test('results past the limit get no link', () => {
  const items = Array.from({ length: 3000 }, (_, index) => anItem({ index }));
  expect(resultsLink(APP, { assignmentId, days: [{ ...days[0], items }] })).toBeUndefined();
});

describe.each([PLAN_LINK, RESULTS_LINK])('link %#', (link) => {
  test.each<[string, string]>([
    ['wrapped over lines', link.replace(/.{20}/g, '$&\r\n')],
    ['wrapped and then escaped by the browser', link.replace(/.{60}/g, '$&%20%0A')],
    ['quoted in a reply', link.replace(/.{60}/g, '> $&\n> ')],
    ['given invisible breaks', link.replace(/.{30}/g, '$&\u200b\u00ad')],
    ['followed by a full stop', `${link}.`],
    ['inside a message', `We did 100% of it: (${link}). See you on Monday`],
    ['followed by settings', `${link}?size=huge`],
    ['escaped by a mail filter', encodeURIComponent(link)],
  ])('opens when %s', (_, text) => {
    expect(readLink(text)).toEqual(readLink(link));
  });

  test('cut anywhere in its code, it is said to be cut short', () => {
    for (let length = link.indexOf('practice/') + 9; length < link.length; length++) {
      expect(readLink(link.slice(0, length)), `at ${length}`).toEqual({ problem: 'cutShort' });
    }
  });

  test('changed anywhere, it is refused or reads the same', () => {
    fc.assert(
      fc.property(fc.nat(link.length), fc.nat(5), fc.string({ maxLength: 4 }), (at, cut, put) => {
        const received = readLink(link.slice(0, at) + put + link.slice(at + cut));
        if (!('problem' in received)) expect(received).toEqual(readLink(link));
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ['nothing', ' ', 'empty'],
  ['another link', `${APP}#/play`, 'otherKind'],
  ['a newer code', PLAN_LINK.replace('plan/1-', 'plan/2-'), 'newer'],
  ['newer contents', planWith({ version: 2 }), 'newer'],
  ['contents that unpack past the limit', linkOf(' '.repeat(LINK_LIMIT + 1)), 'tooLarge'],
  ['no steps', planWith({ steps: [] }), 'damaged'],
  ['an id that is a path', planWith({ id: '../settings' }), 'damaged'],
  ['an unknown setting value', planWith({ settings: { size: 'tiny' } }), 'damaged'],
])('%s is refused', (_, text, problem) => {
  expect(readLink(text)).toEqual({ problem });
});

test('a well-packed link with anything in any field is refused or gives a plan', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(PLAN), 'format', 'version'), fc.jsonValue(), (field, value) => {
      const received = readLink(planWith({ [field]: value }));
      if (!('problem' in received)) expect(received).toMatchObject({ plan: { id: PLAN.id, steps: PLAN.steps } });
    }),
    { numRuns: 300 },
  );
});

test.each<[string, BlobPart, string]>([
  [
    're-saved by an editor',
    `\uFEFF${JSON.stringify(JSON.parse(RESULTS_FILE), null, 2).replaceAll('\n', '\r\n')}`,
    'read',
  ],
  ['that holds the link', RESULTS_LINK, 'read'],
  ['cut short', RESULTS_FILE.slice(0, 500), 'cutShort'],
  ['that is a backup', fixture('backup-v1.json'), 'otherKind'],
  ['of a newer version', RESULTS_FILE.replace('"version":1', '"version":3'), 'newer'],
  ['with its keys the other way round', BACKWARDS, 'read'],
  ['in UTF-16', Buffer.from(`\uFEFF${RESULTS_FILE}`, 'utf16le'), 'read'],
  ['that holds the link in UTF-16', Buffer.from(`\uFEFFHere: ${RESULTS_LINK}`, 'utf16le'), 'read'],
  ['cut short before its format', BACKWARDS.slice(0, 500), 'cutShort'],
  ['with a wrong value', BACKWARDS.replace('"counted":true', '"counted":7'), 'damaged'],
  ['of a newer version, format last', BACKWARDS.replace('"version":1', '"version":3'), 'newer'],
  ['nested without end', `{"days":${'['.repeat(100_000)}`, 'tooLarge'],
  ['that is empty', ' \n', 'empty'],
  ['past the limit', new Uint8Array(RESULTS_FILE_LIMIT + 1), 'tooLarge'],
])('a results file %s', async (_, contents, fate) => {
  expect(await readResultsFile(new Blob([contents]))).toEqual(
    fate === 'read' ? readLink(RESULTS_LINK) : { problem: fate },
  );
});

test.each([
  [' example.org/yard ', 'https://example.org/yard/', false],
  ['https://example.org/yard/index.html?a=1#/therapist', 'https://example.org/yard/index.html', false],
  ['http://localhost:4718', 'http://localhost:4718/', true],
  ['http://192.168.1.20:4718/', 'http://192.168.1.20:4718/', true],
  ['http://[::1]/', 'http://[::1]/', true],
  ['clinic-pc.local', 'https://clinic-pc.local/', true],
  ['10.example.org', 'https://10.example.org/', false],
])('the address %j is %s', (typed, address, local) => {
  expect(readAddress(typed)).toBe(address);
  expect(isLocalAddress(address)).toBe(local);
});

test.each(['', 'my clinic', 'javascript:alert(1)', 'file:///app/'])('%j is no address', (typed) => {
  expect(readAddress(typed)).toBeUndefined();
});
