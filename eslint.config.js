import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { isPureFile, layers } from './scripts/lint/layers.js';
import { tilesByValue } from './scripts/lint/tilesByValue.js';

const IMPURE_GLOBALS = [
  ...['window', 'self', 'globalThis', 'document', 'navigator', 'location', 'fetch', 'crypto', 'performance'],
  ...['localStorage', 'sessionStorage', 'indexedDB', 'setTimeout', 'setInterval', 'requestAnimationFrame'],
];

/** Every use of `Date` as a value but `new Date(x)`, `Date.parse` and `Date.UTC` can read the clock. */
const CLOCK = [
  'Identifier[name="Date"]:not(',
  'NewExpression[arguments.length>0] > .callee,',
  'MemberExpression[property.name=/^(parse|UTC)$/] > .object,',
  'TSTypeReference > .typeName)',
].join('');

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
    plugins: { 'react-hooks': reactHooks, yard: { rules: { layers, 'tiles-by-value': tilesByValue } } },
    rules: {
      'yard/layers': 'error',
      'yard/tiles-by-value': 'error',
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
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
  {
    files: [isPureFile],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS],
      'no-restricted-syntax': ['error', { selector: CLOCK, message: 'Pure code is told the time in an event.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take a seeded Random.' }],
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
