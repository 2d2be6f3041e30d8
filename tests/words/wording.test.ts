import { expect, test } from 'vitest';
import { DEFAULT_PALETTE } from '../../src/tiles/colors';
import { tileOf } from '../../src/tiles/tile';
import { createTranslator } from '../../src/words/translator';
import { readTypedNumber } from '../../src/words/typedNumber';
import { phraseText } from '../../src/words/wording';
import { LOCALES } from './translators';

const spanish = (template, values, palette = DEFAULT_PALETTE) =>
  phraseText({ key: 'sample', values }, createTranslator('es', { ...LOCALES.es, sample: template }).t, palette);

test.each([
  ['puntos {{a, plural}}', { a: { color: 1 } }, 'puntos azules'],
  ['los {{a, plural}} y el {{a}}', { a: { number: 6 } }, 'los seises y el seis'],
  ['{{a}}', { a: { tile: tileOf(0, 4) } }, 'blanca y cuatro'],
  ['{{a}}', { a: { tile: tileOf(3, 3) } }, 'doble tres'],
  ['Hola, {{name}}', { name: '<b>{{name}} $t(common.home)' }, 'Hola, <b>{{name}} $t(common.home)'],
])('%s is worded', (template, values, text) => {
  expect(spanish(template, values)).toBe(text);
});

test('color names follow a reassigned palette', () => {
  expect(spanish('{{a}}', { a: { color: 1 } }, [...DEFAULT_PALETTE].reverse())).toBe('celeste');
});

test('the plain look takes the plain variant of a key', () => {
  const locale = { cheer_plain: 'Correct.', cheer: 'Egg-cellent!' };
  expect(createTranslator('en', locale, 'plain').t('cheer')).toBe('Correct.');
  expect(createTranslator('en', locale).t('cheer')).toBe('Egg-cellent!');
});

test.each([
  ['80%', { value: 80 }],
  [' 80 ', { value: 80 }],
  ['1,5', { value: 1.5 }],
  ['', { problem: 'empty' }],
  ['8o', { problem: 'notANumber' }],
  ['1,000', { problem: 'notANumber' }],
  ['1e2', { problem: 'notANumber' }],
  ['101', { problem: 'outOfRange' }],
])('the typed number %j', (text, read) => {
  expect(readTypedNumber(text, { min: 0, max: 100 })).toEqual(read);
});
