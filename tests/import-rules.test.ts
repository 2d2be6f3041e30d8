import { cruise } from 'dependency-cruiser';
import { ESLint } from 'eslint';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import circles from '../.dependency-cruiser.js';

/** Most rules need no types, and types take seconds to load. */
const untyped = new ESLint({
  overrideConfig: {
    languageOptions: { parserOptions: { projectService: false } },
    rules: { 'yard/tiles-by-value': 'off' },
  },
});

/** The faults that the project's own rules find, each by a short name. */
async function faultsIn(eslint, filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.flatMap(({ ruleId, messageId }) =>
    ruleId.startsWith('yard/') ? messageId : (ruleId.match(/^no-restricted-(.*)/)?.[1] ?? []),
  );
}

test.each([
  ['tiles/x.ts', "import '../ui/Felt';", 'room'],
  ['game/screens/x.ts', "import '../../activities/catalog';", 'room'],
  ['activities/runner/x.ts', "import '../../game/rules/round';", 'room'],
  ['activities/runner/x.ts', "import type { X } from '../../session/session';", 'room'],
  ['session/screens/x.ts', "import('../../therapy/Workspace');", 'room'],
  ['app/x.ts', "export * from '../hub/hub';", 'room'],
  ['game/screens/x.ts', "import '../../remote/useTable';", 'room'],
  ['activities/runner/x.ts', "import '../../remote/protocol';", 'room'],
  ['remote/x.ts', "import type { X } from '../hub/limits';", 'room'],
  ['activities/sorting/x.ts', "import '../i-spy/rules';", 'activity'],
  ['therapy/workspace/x.ts', "import '../clients/x';", 'folder'],
  ['therapy/data/csv/x.ts', "import type { X } from '../../session/x';", 'folder'],
  ['therapy/clients/x.ts', "import '../unlisted/x';", 'folder'],
  ['therapy/clients/x.ts', "import 'dexie';", 'database'],
  ['app/x.ts', "import 'dexie';", 'database'],
  ['therapy/data/x.ts', "import '../../storage/database';", 'database'],
  ['activities/sorting/realTiles.ts', "import 'react';", 'impure'],
  ['activities/sorting/x.ts', "import './Board';", 'impure'],
  ['activities/run/x.ts', "import '../../words/useWords';", 'impure'],
  ['game/rules/x.ts', "import 'react';", 'impure'],
  ['game/match/x.ts', "import '../../storage/local';", 'impure'],
  ['session/x.ts', "import '../storage/id';", 'impure'],
  ['session/x.ts', "import './screens/x';", 'impure'],
  ['therapy/measures/x.ts', "import '../../storage/time';", 'impure'],
  ['storage/merge.ts', "import './database';", 'impure'],
  ['storage/records/x.ts', "import 'dexie';", 'impure'],
  ['remote/table/x.ts', "import '../connection';", 'impure'],
  ['hub/x.ts', "import '../remote/connection';", 'impure'],
  ['hub/tables/x.ts', "import '../../storage/id';", 'impure'],
  ['remote/table/x.ts', 'Date.now();', 'syntax'],
  ['game/bots/x.ts', 'Math.random();', 'properties'],
  ['session/x.ts', 'crypto.randomUUID();', 'globals'],
  ['storage/tally.ts', 'sessionStorage.clear();', 'globals'],
  ['therapy/measures/x.ts', 'Date.now();', 'syntax'],
  ['session/x.ts', 'new Date();', 'syntax'],
  ['storage/upgradeItems.ts', 'Date();', 'syntax'],
  ['app/x.tsx', '<p>Hello</p>;', 'syntax'],
])('in src/%s, %s is refused: %s', async (file, code, fault) => {
  expect(await faultsIn(untyped, `src/${file}`, code)).toEqual([fault]);
});

test.each([
  ['therapy/x.ts', "import '../game/rules/round'; import './clients/x';"],
  ['therapy/plans/x.ts', "import '../session/x'; import '../../session/session';"],
  ['activities/sorting/Board.tsx', "import 'react';"],
  ['session/screens/x.ts', "import 'react'; Date.now();"],
  ['session/x.ts', "import '../activities/catalog'; import type { X } from '../storage/sessions';"],
  ['session/x.ts', "const day: Date = new Date(Date.parse('2026-03-02') + Date.UTC(1970));"],
  ['remote/x.ts', "import 'socket.io-client'; import '../game/screens/x'; import '../storage/local';"],
  ['hub/x.ts', "import 'node:crypto'; import '../remote/table/news'; import '../words/translator'; Date.now();"],
  ['storage/x.ts', "import 'dexie'; import './database';"],
])('in src/%s, %s is allowed', async (file, code) => {
  expect(await faultsIn(untyped, `src/${file}`, code)).toEqual([]);
});

const typed = new ESLint({
  overrideConfig: { languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } } },
});
const TILES = `interface Tile { low: number; high: number; id: string }
  declare const a: Tile, b: Tile | undefined, hand: readonly (Tile | null)[];`;

test.each([
  ['a === b', ['compared']],
  ['hand[0] !== a', ['compared']],
  ['hand.includes(a)', ['compared']],
  ['hand.indexOf(a)', ['compared']],
  ['Object.is(a, b)', ['compared']],
  ['new Set(hand)', ['keyed']],
  ['new Map([[a, 1]])', ['keyed']],
  ['let seen: ReadonlySet<Tile>', ['keyed']],
  ['b === undefined || hand[0] === null || a.id === b.id', []],
  ['new Map([[a.id, a]])', []],
])('among tiles, %s has the faults %j', async (code, faults) => {
  expect(await faultsIn(typed, 'src/tiles/tile.ts', `${TILES} ${code};`)).toEqual(faults);
});

test('a circle of imports is refused, even if it only carries types', async () => {
  const baseDir = mkdtempSync(join(tmpdir(), 'circle-'));
  onTestFinished(() => rmSync(baseDir, { recursive: true }));
  writeFileSync(join(baseDir, 'a.ts'), "import type { B } from './b'; export interface A { b: B }");
  writeFileSync(join(baseDir, 'b.ts'), "import type { A } from './a'; export interface B { a: A }");
  const { output } = await cruise(['a.ts'], { ...circles.options, baseDir, validate: true, ruleSet: circles });
  expect(output.summary.violations).toMatchObject([{ rule: { name: 'no-circles', severity: 'error' } }]);
});
