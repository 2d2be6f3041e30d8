import { expect, test } from 'vitest';
import { plotsOf, withPlots } from '../../../src/children/yard/contents';
import { standingOf } from '../../../src/path/standing';

test('a thing that was shown stays, even if the history no longer proves it', () => {
  const fresh = standingOf({}, []);
  const learned = { ...fresh, learned: { 'same-3': { day: '2027-03-02', by: 'same-3' } } };
  const seen = withPlots({}, plotsOf({ seen: {} }, learned), 0);
  expect(plotsOf({ seen }, fresh)).toMatchObject([{ grown: 'same-3', newest: 'thing' }]);
});
