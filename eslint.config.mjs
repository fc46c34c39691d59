import { join } from 'node:path';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { cycleRule } from './scripts/cycle-rule.mjs';
import { floorRule } from './scripts/floor/api-rule.mjs';
import { phoneFiles } from './scripts/floor/phone-files.mjs';
import { layoutRule } from './scripts/layout-rule.mjs';
import { proseRule } from './scripts/prose-rule.mjs';

const PRODUCT = ['{app,lib,server}/**/*.{ts,tsx}'];

/** These speak to the command line, the log, the database or programmers. */
const IN_ENGLISH = ['server/{cli,monitor,store,http/openapi}/**', 'lib/language/languages.ts'];

/** As patterns, in which a route's brackets would mean something else. */
const PHONE = (await phoneFiles()).map((path) => path.replace(/[[\]]/g, '\\$&'));

const message = 'lib is pure: time, chance and the outside world are passed in.';
const IMPURE = Object.keys({ ...globals.browser, ...globals.node, Date, globalThis });

export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, '.gitignore')),
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] } },
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    // Tests are outside tsconfig.json, so they get no rule that needs types.
    files: [...PRODUCT, '*-client.ts', 'scripts/**/*.ts'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  { files: ['app/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  { plugins: { showcaller: { rules: { layout: layoutRule, cycle: cycleRule, floor: floorRule, prose: proseRule } } } },
  { files: PRODUCT, rules: { 'showcaller/layout': 'error', 'showcaller/cycle': 'error' } },
  { files: PRODUCT, ignores: IN_ENGLISH, rules: { 'showcaller/prose': 'error' } },
  { files: PHONE, rules: { 'showcaller/floor': 'error' } },
  {
    files: ['lib/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE.map((name) => ({ name, message }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message }],
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXElement, JSXFragment, MetaProperty[meta.name="import"]', message },
      ],
    },
  },
);
