import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function isRefused(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.some(({ ruleId }) => ruleId?.startsWith('no-restricted'));
}

test.each([
  ['src/tiles/x.ts', "import '../ui/Felt';", true],
  ['src/game/screens/x.ts', "import '../../activities/catalog';", true],
  ['src/activities/runner/x.ts', "import '../../game/rules/round';", true],
  ['src/activities/sorting/x.ts', "import '../i-spy/rules';", true],
  ['src/activities/sorting/x.ts', "import 'react';", true],
  ['src/game/rules/x.ts', "import 'react';", true],
  ['src/game/bots/x.ts', 'Math.random();', true],
  ['src/therapy/measures/x.ts', 'Date.now();', true],
  ['src/app/x.ts', "import '../command/server';", true],
  ['src/app/x.tsx', '<p>Hello</p>;', true],
  ['src/therapy/x.ts', "import '../game/rules/round';", false],
  ['src/activities/sorting/Board.tsx', "import 'react';", false],
])('in %s, %s is refused: %s', async (file, code, refused) => {
  expect(await isRefused(file, code)).toBe(refused);
});
