import { expect, test } from 'vitest';
import { visualMemory } from '../../../../src/activities/matching-cards/visual-memory/rules';
import { attributesIn, drawnSheet } from '../../drawnSheet';
import { boardOf } from '../../play';

test.each(visualMemory.levels.map((_, at) => at + 1))(
  'the key to level %i rings the one tile that was shown',
  (level) => {
    const { state } = boardOf(visualMemory, level, level);
    const [sheet, key] = [false, true].map((answers) => drawnSheet(visualMemory.id, state, answers));
    const shown = attributesIn(sheet, '[data-shown]', 'data-tile');
    const fitting = attributesIn(sheet, '[data-choices]', 'data-tile').filter((id) => shown.includes(id));
    expect(fitting).toHaveLength(1);
    expect(attributesIn(key, 'svg', 'data-answer')).toEqual(fitting);
    expect(attributesIn(sheet, 'svg', 'data-answer')).toEqual([]);
  },
);
