import { expect, test } from 'vitest';
import { nameParts, shortForms, shortName } from '../../src/words/alikeNames';

test.each([
  ['Dot, Dora, Hazel', 'Dot, Dora, Hazel'],
  ['Alexander, Alexandra', 'Alexand|er, Alexand|ra'],
  ['Grandma Rose, Grandma Ruth', 'Grandma |Rose, Grandma |Ruth'],
  ['Alexandria, Alexandria Jr', 'Alexandria, Alexandria |Jr'],
  ['Pearl, Pearl', 'Pearl, Pearl'],
])('%s part where they differ', (list, parted) => {
  const names = list.split(', ');
  expect(names.map((name) => nameParts(name, names).join('|')).join(', ')).toBe(parted);
});

test.each([
  ['Maximiliana Featherstone, Dot', 'Maximiliana F…, Dot'],
  ['Great-grandmother Rose, Great-grandmother Ruth', 'G. Rose, G. Ruth'],
  ['Alexandria Johnson, Alexandria Jones', 'A. Johnson, A. Jones'],
  [
    'Annabelle Smithson A, Annabelle Smithson B, Annabelle Johnson A, Annabelle Johnson B',
    'Annabelle Sm…A, Annabelle Sm…B, Annabelle Jo…A, Annabelle Jo…B',
  ],
])('%s stay apart in fourteen letters', (list, cut) => {
  const names = list.split(', ');
  expect(names.map((name) => shortName(name, names, 14)).join(', ')).toBe(cut);
});

test.each([
  ['Alexandria Johnson, Dot, Alexandria Jones', 'A. Johnson, Johnson, Johns…, John…, Joh…'],
  ['Alexander, Alexandra', 'Alexa…er, Alex…er, Ale…er, Al…er, A…er'],
  ['Grandma Rose, Grandma Ruth, Rose', 'Grandma Ro…, Grandma…se, Grandm…se, Grand…se, Gran…se, Gra…se, Gr…se, G…se'],
])('the first of %s is never cut twice', (list, forms) => {
  const names = list.split(', ');
  expect(shortForms(names[0], names).join(', ')).toBe(forms);
});
