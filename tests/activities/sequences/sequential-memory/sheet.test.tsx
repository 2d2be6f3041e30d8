import { expect, test } from 'vitest';
import { sequentialMemory } from '../../../../src/activities/sequences/sequential-memory/rules';
import { attributesIn, drawnSheet } from '../../drawnSheet';
import { boardOf } from '../../play';

test.each(sequentialMemory.levels.map((_, at) => at + 1))('the key to level %i numbers the tiles as asked', (level) => {
  const { state } = boardOf(sequentialMemory, level, level);
  const [sheet, key] = [false, true].map((answers) => drawnSheet(sequentialMemory.id, state, answers));
  const shown = attributesIn(sheet, '[data-shown]', 'data-tile');
  const numbered: string[] = [];
  for (const offered of key.querySelectorAll('[data-offered]')) {
    const [number] = attributesIn(offered, '', 'data-answer');
    if (number) numbered[Number(number) - 1] = attributesIn(offered, '', 'data-tile')[0];
  }
  expect(numbered).toEqual(sheet.textContent.includes('backwards') ? shown.reverse() : shown);
  expect(attributesIn(sheet, 'svg', 'data-answer')).toEqual([]);
});
