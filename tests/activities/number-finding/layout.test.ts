import { expect, test } from 'vitest';
import { barHeight, columnWidth } from '../../../src/activities/boards/search/layout';
import { placesOf } from '../../../src/activities/number-finding/layout';
import { DIALS, LEVELS } from '../../../src/activities/number-finding/levels';
import { numberFinding } from '../../../src/activities/number-finding/rules';
import { LIMITS } from '../limits';
import { boardOf } from '../play';

const FELTS = { ...LIMITS, hugePhoneInSession: { ...LIMITS.hugePhone, height: 305 } };

test.each(Object.entries(FELTS))('tiles keep their size and stay clear of Done on the %s felt', (_, limits) => {
  const column = columnWidth(limits);
  for (const at of LEVELS.keys())
    for (const anchor of DIALS.anchor) {
      const { state } = boardOf(numberFinding, at + 1, 7, { anchor }, limits);
      for (const { x, y, side, angle } of placesOf(state, limits)) {
        const [cos, sin] = [Math.abs(Math.cos((angle * Math.PI) / 180)), Math.abs(Math.sin((angle * Math.PI) / 180))];
        const [right, bottom] = [x + side * (cos + sin / 2), y + side * (sin + cos / 2)];
        expect(side).toBeGreaterThanOrEqual(limits.minSide);
        if (column > 0) expect(right).toBeLessThanOrEqual(limits.width - column);
        else expect(limits.height - barHeight(limits) - bottom).toBeGreaterThanOrEqual(9);
      }
    }
});
