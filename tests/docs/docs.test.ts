import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { levelsPage } from '../../scripts/levels-page';

const PAGES = readdirSync('docs')
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file}`);

test('docs/levels.md is what `npm run docs` writes', () => {
  expect(readFileSync('docs/levels.md', 'utf8').replaceAll('\r\n', '\n')).toBe(levelsPage());
});

test.each(['README.md', ...PAGES])('%s links only to files that exist', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((match) => match[1]);
  expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
});

test('the README lists every page', () => {
  const readme = readFileSync('README.md', 'utf8');
  expect(PAGES.filter((page) => !readme.includes(`(${page})`))).toEqual([]);
});
