import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// The build lowers syntax to Safari 15.4, but it supplies no missing method, unit or function.

const sources = (ending: RegExp) =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => ending.test(path) && !path.startsWith('hub'))
    .map((path) => ({ path, text: readFileSync(`src/${path}`, 'utf8') }));

const SCRIPTS = sources(/\.tsx?$/);
const STYLES = sources(/\.css$/);

test.each([
  ['copying array methods', SCRIPTS, /\.(toSorted|toReversed|toSpliced|with)\(/],
  ['lookbehind', SCRIPTS, /\(\?<[=!]/],
  ['newer statics', SCRIPTS, /(Object|Map)\.groupBy|withResolvers|fromAsync|AbortSignal\.\w|URL\.(canParse|parse)\b/],
  ['newer browser calls', SCRIPTS, /ompressionStream|OffscreenCanvas|requestIdleCallback|\.(requestSubmit|bytes)\(/],
  ['container and line units', STYLES, /\d(cq(w|h|i|b|min|max)|r?lh)\b/],
  ['newer style functions', STYLES, /\b(light-dark|round|mod|pow|sqrt|abs)\(|\(from /],
])('the source does without %s', (_, files, feature) => {
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter(({ text }) => feature.test(text)).map(({ path }) => path)).toEqual([]);
});

test('a border or fill made by color-mix has a fallback, or it would vanish or turn black', () => {
  const mixing = STYLES.filter(({ text }) => /(border|fill|stroke)[\w-]*:[^;]*color-mix/.test(text));
  const bare = mixing.filter(({ text }) => !text.includes('@supports not (color: color-mix'));
  expect(bare.map(({ path }) => path)).toEqual([]);
});

test('subgrid stands only in a container query, which came in the same Safari', () => {
  const outsideQueries = (text: string) => text.replace(/^@container[^]*?^\}/gm, '');
  expect(STYLES.filter(({ text }) => outsideQueries(text).includes('subgrid')).map(({ path }) => path)).toEqual([]);
});
