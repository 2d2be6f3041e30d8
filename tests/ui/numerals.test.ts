import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (file: string): string => readFileSync(`src/${file}`, 'utf8');

test('the digits come from the school typeface, in both weights, ahead of the one that slashes its zero', () => {
  expect(read('ui/theme/tokens.css')).toMatch(/--font: 'School Numerals',/);
  expect(read('ui/theme/base.css')).toContain("@import './numerals.css'");
  const faces = read('ui/theme/numerals.css').split('@font-face').slice(1);
  expect(faces.map((face) => /font-weight: (\d+)/.exec(face)?.[1])).toEqual(['400', '700']);
  for (const face of faces) {
    expect(face).toMatch(/'School Numerals';[^}]*unicode-range: U\+30-39;/);
    expect(existsSync(`node_modules/${/url\('(.+?\.woff2)'\)/.exec(face)?.[1]}`)).toBe(true);
  }
});

test('no screen or printout names a typeface of its own, which would bring other numerals', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => /\.(css|tsx?)$/.test(file));
  const naming = /\b(font-family|fontFamily|font(?=:))[:=](?!.*(inherit|var\(--font\)|'School Numerals'))/;
  expect(files.filter((file) => naming.test(read(file)))).toEqual([]);
});
