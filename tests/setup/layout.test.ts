import { fileURLToPath } from 'node:url';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { describe, expect, test } from 'vitest';

// The snippets are in no file on disk, which the rules that use types would need.
const eslint = new ESLint({
  cwd: fileURLToPath(new URL('../..', import.meta.url)),
  overrideConfig: [ts.configs.disableTypeChecked, { rules: { 'showcaller/floor': 'off' } }],
});

async function complaints(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId, messageId, message }) =>
    ruleId === 'showcaller/layout' ? messageId : (ruleId ?? message),
  );
}

describe.each([
  "import 'PATH';",
  "export { a } from 'PATH';",
  "export * from 'PATH';",
  "export const a = import('PATH');",
  "export type A = import('PATH').A;",
])('%s', (form) => {
  const importing = (file: string, path: string) => complaints(file, form.replace('PATH', path));

  test.each([
    ['app/page.tsx', '../server/api', 'layer'],
    ['app/_ui/a.tsx', '@/server/api', 'layer'],
    ['app/_ui/a.tsx', '@/lib/../server/api', 'layer'],
    ['server/a.ts', '../app/_ui/button', 'layer'],
    ['server/rooms/a.ts', '@/app/_games', 'layer'],
    ['lib/a.ts', '@/app/_ui/button', 'layer'],
    ['lib/room/a.ts', '../../server/api', 'layer'],
    ['lib/a.ts', '../tests/server/fakes', 'layer'],
    ['lib/a.ts', 'react', 'impure'],
    ['lib/a.ts', 'node:fs', 'impure'],
    ['lib/games/snap/a.ts', 'crypto', 'impure'],
    ['lib/games/snap/a.ts', '../ludo', 'otherGame'],
    ['lib/games/snap/actions/a.ts', '../../chase/state', 'otherGame'],
    ['lib/games/snap/a.ts', '@/lib/games/snapper/state', 'otherGame'],
    ['lib/games/snap/a.ts', '..', 'otherGame'],
    ['app/_games/snap/a.tsx', '../ludo/phone', 'otherGame'],
    ['app/_games/snap/a.tsx', '@/lib/games/ludo/views', 'otherGame'],
    ['app/_games/snap/a.tsx', '@/lib/games/index', 'otherGame'],
    ['lib/room/a.ts', '../games/snap', 'oneGame'],
    ['server/a.ts', '@/lib/games/chase/state', 'oneGame'],
    ['app/_console/a.tsx', '../_games/snap', 'oneGame'],
    ['app/_console/a.tsx', '@/lib/games/snap/views', 'oneGame'],
    ['app/_games/screens.ts', './snap', 'oneGame'],
  ])('in %s may not reach %s', async (file, path, why) => {
    expect(await importing(file, path)).toEqual([why]);
  });

  test.each([
    ['app/page.tsx', '@/lib/protocol'],
    ['app/page.tsx', 'react'],
    ['server/a.ts', 'node:fs'],
    ['server/a.ts', '@/lib/games'],
    ['lib/a.ts', 'zod'],
    ['lib/games/index.ts', './snap'],
    ['lib/games/snap/actions/a.ts', '..'],
    ['lib/games/snap/a.ts', '../../room/game'],
    ['app/_games/index.ts', './snap'],
    ['app/_games/snap/a.tsx', '@/lib/games/snap/views'],
    ['app/_games/snap/a.tsx', '../screens'],
    ['app/_console/a.tsx', '../_games'],
    ['app/_console/a.tsx', '../_games/screens'],
  ])('in %s may reach %s', async (file, path) => {
    expect(await importing(file, path)).toEqual([]);
  });
});

test('an import cannot hide its path', async () => {
  expect(await complaints('app/a.ts', 'export const a = (id) => import(`./_games/${id}`);')).toEqual(['computed']);
  expect(await complaints('app/a.ts', "require('../server/api');")).toEqual(['@typescript-eslint/no-require-imports']);
});

test.each([
  'Date.now()',
  'new Date()',
  'Math.random()',
  'setTimeout(() => 1)',
  'setInterval(() => 1)',
  'performance.now()',
  'crypto.randomUUID()',
  'console.log(1)',
  'process.env',
  'Buffer.from([])',
  "fetch('/')",
  'document.title',
  'window',
  'globalThis.Date',
  'import.meta.url',
  '<p />',
])('%s is refused in lib alone', async (expression) => {
  const code = `export const a = ${expression};`;
  expect(await complaints('lib/games/snap/a.tsx', code)).toEqual([expect.stringMatching(/^no-restricted-/)]);
  expect(await complaints('app/a.tsx', code)).toEqual([]);
});

test('hooks are checked in app', async () => {
  const code = "import { useState } from 'react'; export function A({ b }) { if (b) useState(); }";
  expect(await complaints('app/a.tsx', code)).toEqual(['react-hooks/rules-of-hooks']);
});

test.each([
  ['lib/protocol.ts', "import './patch';", ['showcaller/cycle']],
  ['lib/protocol.ts', "export type { Patch } from './patch';", ['showcaller/cycle']],
  ['lib/refusal.ts', "import '@/lib/games';", ['showcaller/cycle']],
  ['lib/patch.ts', "import './protocol';", []],
])('a circle of imports, of any length and even of types: in %s, %s', async (file, code, expected) => {
  expect(await complaints(file, code)).toEqual(expected);
});
