import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { readMatch } from '../../../src/game/match/record';
import { lastRound } from '../../../src/game/rules/game';
import PlayScreen from '../../../src/game/screens/PlayScreen';
import { latestGame } from '../../../src/storage/games';
import { inputFor, METHODS, pass, show, usePretendPage, type Method } from '../../ui/input/page';

usePretendPage();

/** What a player would choose next, going by the screen alone. */
function nextChoice(): Element | undefined {
  const find = (selector: string) => document.querySelector(`${selector}:enabled`) ?? undefined;
  const held = find('[data-playable][aria-pressed="true"]')?.querySelector('[data-tile]')?.getAttribute('data-tile');
  const places = held?.split('-').map((number) => `[data-needs="${number}"]:not([data-barred])`) ?? [];
  return ['[data-offer]', ...places, '[data-playable]', '[data-keep]', '[data-yard]'].map(find).find(Boolean);
}

test.each(Object.keys(METHODS) as Method[])('a family round is finished by %s', async (method) => {
  localStorage.clear();
  history.replaceState(null, '', '#/play?rules=family&players=human,easy&seed=1');
  show(<PlayScreen />, { input: inputFor(method), pace: 'instant', motion: 'none' });
  await act(() => vi.dynamicImportSettled());

  let choices = 0;
  let announced = '';
  for (let looks = 0; !document.querySelector('[data-finished]'); looks++) {
    expect(looks).toBeLessThan(400);
    const target = nextChoice();
    if (target) choices += 1;
    await (target ? METHODS[method](target) : pass(500));
    announced += document.querySelector('[data-announcements]')?.textContent;
  }

  // This page has no database, so the game is read from what storage is holding.
  const saved = await latestGame();
  expect(lastRound(readMatch(saved!.match)!.game).ending).toBeTruthy();
  expect(announced).toContain('Dot plays three and six on double six.');
  expect(choices).toBeGreaterThan(5);
});
