import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { kit } from '../../../src/activities/designs/realTiles';
import { designs } from '../../../src/activities/designs/rules';
import { CallScreen } from '../../../src/session/screens/real-tiles/CallScreen';
import { seededRandom } from '../../../src/tiles/random';
import { METHODS, pass, show, usePretendPage } from '../../ui/input/page';

usePretendPage();

test('with real tiles, a design to remember is taken away, and only the key brings it back', async () => {
  const [call] = kit(designs.levels[8], seededRandom(1)).calls;
  const tilesIn = (region: string) => document.querySelectorAll(`${region} [data-tile]`);
  show(<CallScreen call={call} board={0} scored={0} progress="" onScore={() => {}} />, { speech: 'off' });
  expect(tilesIn('main')).toHaveLength(4);
  await pass(call.glanceMs!);
  expect(tilesIn('main')).toHaveLength(0);
  await METHODS.touch(screen.getByRole('button', { name: 'Answer' }));
  expect(tilesIn('[data-key]')).toHaveLength(4);
});
