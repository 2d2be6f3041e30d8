import { describe, expect, test } from 'vitest';
import { flatten, type Strings } from '../../scripts/spoken-text';
import en from '../../src/assets/locales/en';

const LOCALES = import.meta.glob<Strings>('../../src/assets/locales/*.ts', { eager: true, import: 'default' });

/** Languages differ in which plural forms they need. */
const withoutPlural = (key: string) => key.replace(/_(zero|one|two|few|many|other)$/, '');

function gapsByKey(locale: Strings): Map<string, string[]> {
  const gaps = new Map<string, string[]>();
  for (const [key, text] of flatten(locale)) {
    const names = [...text.matchAll(/\{\{\s*(\w+)/g)].map(([, name]) => name);
    gaps.set(withoutPlural(key), [...new Set([...(gaps.get(withoutPlural(key)) ?? []), ...names])].sort());
  }
  return gaps;
}

test('no file has a key twice, where the later would silently win', () => {
  const files = import.meta.glob<string>('../../src/assets/locales/**/*.json', {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const countKeys = (json: string) => json.match(/^ *"[^"]+":/gm)?.length;
  const hasDouble = (json: string) => countKeys(json)! > countKeys(JSON.stringify(JSON.parse(json), null, 1))!;
  expect(Object.keys(files).filter((name) => hasDouble(files[name]))).toEqual([]);
});

describe.each(Object.entries(LOCALES))('%s', (_, locale) => {
  const english = gapsByKey(en);
  const own = gapsByKey(locale);

  test('has every key that English has, and no other', () => {
    expect([...english.keys()].filter((key) => !own.has(key))).toEqual([]);
    expect([...own.keys()].filter((key) => !english.has(key.replace('_plain', '')))).toEqual([]);
  });

  test('fills the same gaps', () => {
    expect([...own].filter(([key, gaps]) => english.has(key) && `${gaps}` !== `${english.get(key)}`)).toEqual([]);
  });

  test('has a plural for every singular, and no empty string', () => {
    const strings = new Map(flatten(locale));
    const lone = [...strings.keys()].filter(
      (key) => key.endsWith('_one') && !strings.has(`${withoutPlural(key)}_other`),
    );
    expect([...lone, ...[...strings].filter(([, text]) => !text.trim())]).toEqual([]);
  });
});
