import { expect, test } from 'vitest';
import { describeSupports } from '../../../src/game/match/supports';
import { textOf } from '../../words/translators';

test('each support that a seat has is named, and no other', () => {
  expect(describeSupports({ autoDraw: false })).toEqual([]);
  const words = describeSupports({
    hand: 'secret',
    autoDraw: true,
    counting: 'touch',
    settings: { markPlayable: 'off', size: 'large', input: 'one-switch' },
  });
  expect(words.map((said) => textOf(said))).toEqual([
    'Secret hand',
    'Tiles drawn for them',
    'Counts their own',
    'Tiles not marked',
    'Large',
    'One switch',
  ]);
});
