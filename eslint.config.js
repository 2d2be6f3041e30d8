import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { existsSync, readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';
import { tilesByValue } from './scripts/lint/tilesByValue.js';

/** A room imports only from the rooms before it. */
const ROOMS = [
  'tiles',
  'settings',
  'words',
  'storage',
  'ui',
  'game',
  'activities',
  'therapy',
  'print',
  'app',
  'command',
];

/** An activity is a folder with a `Board.tsx`. */
const ACTIVITIES = readdirSync(new URL('src/activities', import.meta.url)).filter((folder) =>
  existsSync(new URL(`src/activities/${folder}/Board.tsx`, import.meta.url)),
);

/** All of an activity but its components, hooks and stored best. */
const rulesOf = (id) => `src/activities/${id}/!(use*|best).ts`;

/** Code that must give the same result anywhere: no React, DOM, clock or unseeded randomness. */
const PURE = {
  tiles: ['src/tiles/**'],
  game: ['src/game/{rules,bots,layout,coach,match}/**'],
  activities: [...ACTIVITIES.map(rulesOf), 'src/activities/{boards,run}/**'],
  therapy: ['src/therapy/measures/**'],
};

const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join('|')})(/|$)`, message });

const IMPURE_IMPORTS = {
  regex: '^(react|react-dom|react-i18next|framer-motion|howler|dexie)(/|$)|/ui/',
  message: 'Rules, bots, layout and measures are pure.',
};

function roomLimits(room) {
  const barred = ROOMS.slice(ROOMS.indexOf(room) + 1);
  if (room === 'activities') barred.push('game');
  return barred.length > 0 ? [folders(barred, `src/${room} imports only from the rooms before it.`)] : [];
}

const restrict = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });

function activityLimits(id) {
  const others = ACTIVITIES.filter((other) => other !== id);
  const limits = [...roomLimits('activities'), folders(others, 'No activity imports another.')];
  return [restrict([`src/activities/${id}/**`], limits), restrict([rulesOf(id)], [...limits, IMPURE_IMPORTS])];
}

export default defineConfig(
  { ignores: ['dist', 'dist-command', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { 'react-hooks': reactHooks, yard: { rules: { 'tiles-by-value': tilesByValue } } },
    rules: { 'yard/tiles-by-value': 'error', 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['src/**/*.tsx'],
    extends: [jsxA11y.flatConfigs.recommended],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXText[value=/[A-Za-z]{2}/]', message: 'Words belong in the locale files.' },
      ],
    },
  },
  ROOMS.map((room) => restrict([`src/${room}/**`], roomLimits(room))),
  Object.entries(PURE).map(([room, files]) => restrict(files, [...roomLimits(room), IMPURE_IMPORTS])),
  ACTIVITIES.map(activityLimits),
  {
    files: Object.values(PURE).flat(),
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'localStorage', 'performance', 'Date', 'setTimeout', 'setInterval'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take a seeded Random.' }],
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
