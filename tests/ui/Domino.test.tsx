import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { SettingsContext } from '../../src/settings/context';
import { DEFAULT_SETTINGS } from '../../src/settings/schema';
import { Domino } from '../../src/ui/tile/Domino';

test.each([
  ['playful', 1],
  ['plain', 0],
] as const)('in the %s look, a back has %i footprints', (look, footprints) => {
  const { container } = render(
    <SettingsContext value={{ ...DEFAULT_SETTINGS, look }}>
      <Domino />
    </SettingsContext>,
  );
  expect(container.querySelectorAll('path')).toHaveLength(footprints);
});
