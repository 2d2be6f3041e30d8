import { expect, test } from 'vitest';
import { nextPicture, PICTURES, readPicture } from '../../../src/therapy/workspace/pictures';
import { translators } from '../../words/translators';

function handOut(count: number, adult = false): string[] {
  const taken: string[] = [];
  while (taken.length < count) taken.push(nextPicture(taken, adult));
  return taken;
}

test('sixty new clients get sixty shapes, so only one of them is a hen', () => {
  const pictures = handOut(60);
  expect(new Set(pictures).size).toBe(60);
  expect(pictures.filter((picture) => readPicture(picture).kind === 'hen')).toEqual(['hen-0']);
});

test('past the last picture, each is used again before any is used a third time', () => {
  const all = Object.values(PICTURES).flat();
  expect(handOut(2 * all.length).sort()).toEqual([...all, ...all].sort());
});

test('an adult never gets a cartoon, however many there are', () => {
  const pictures = handOut(120, true);
  expect(new Set(pictures.slice(0, 50)).size).toBe(50);
  expect(new Set(pictures.map((picture) => readPicture(picture).kind))).toEqual(new Set(['pattern', 'tile', 'sign']));
});

test('stored ids keep their look, and an unknown one is the first hen', () => {
  expect(['hen-11', 'tile-5', 'from-a-later-version'].map(readPicture)).toMatchObject([
    { kind: 'hen', place: 11 },
    { kind: 'tile', place: 4 },
    { kind: 'hen', place: 0 },
  ]);
});

test.each(['en', 'es'] as const)('each shape has a name of its own in %s', (language) => {
  const shapes = [...PICTURES.thing, ...PICTURES.sign, ...PICTURES.pattern].map((id) => readPicture(id).name);
  const names = translators[language].t('today.picture.names', { returnObjects: true });
  expect(Object.keys(names).sort()).toEqual(shapes.sort());
  expect(new Set(Object.values(names)).size).toBe(shapes.length);
});
