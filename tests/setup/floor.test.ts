import { fileURLToPath } from 'node:url';
import { ESLint } from 'eslint';
import { describe, expect, test } from 'vitest';
import { games } from '@/lib/games';
import { phoneFiles } from '../../scripts/floor/phone-files.mjs';
import { scriptFaults } from '../../scripts/floor/scripts.mjs';
import { classesIn, styleFaults } from '../../scripts/floor/styles.mjs';

test('a phone’s files are those that its pages import, every game’s pad among them', async () => {
  const files = await phoneFiles();
  expect(files).toEqual(expect.arrayContaining(['app/_client/api.ts', 'app/_quizmaster/card.tsx', 'lib/patch.ts']));
  for (const { id } of games) expect(files.join(' ')).toContain(`app/_games/${id}/phone`);
  expect(files.filter((path) => /[/_](console|display)[/.]/.test(path))).toEqual([]);
});

describe('the source', () => {
  // Types are asked of a file that exists. The text that is linted stands in for its own.
  const eslint = new ESLint({
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    // With CI set, the parser would expect to see each file once.
    overrideConfig: { languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } } },
  });
  async function complaints(code: string, filePath = 'app/play/[code]/page.tsx') {
    const [{ messages }] = await eslint.lintText(`export const a = (list?: readonly number[]) => ${code};`, {
      filePath,
    });
    return messages.filter(({ ruleId, fatal }) => fatal || ruleId === 'showcaller/floor').map(({ message }) => message);
  }

  test.each([
    ['[1].toSorted()', 'toSorted is not in Chrome Android 99'],
    ['list?.with(0, 1)', 'with is not in'],
    ['AbortSignal.timeout(1)', 'timeout is not in'],
    ['URL.canParse("")', 'canParse is not in'],
    ['document.body.checkVisibility()', 'checkVisibility is not in'],
    ['new OffscreenCanvas(1, 1)', 'OffscreenCanvas is not in'],
    ['requestIdleCallback(() => {})', 'requestIdleCallback is not in Safari on iOS 15.4'],
    ['navigator.vibrate(1)', 'vibrate is not in'],
    ['<p style={{ scale: 2 }} />', 'the style scale is not in Chrome Android 99'],
    ['<p inert />', 'the attribute inert is not in'],
  ])('may not use %s', async (code, message) => {
    expect(await complaints(code)).toEqual([expect.stringContaining(message)]);
  });

  test.each(['list?.at(-1)', 'navigator.vibrate?.(1)', 'navigator.userActivation?.isActive', '({ with: 1 }).with'])(
    'may use %s',
    async (code) => expect(await complaints(code)).toEqual([]),
  );

  test('of the console is not held to it', async () => {
    expect(await complaints('[1].toSorted()', 'app/_console/console.tsx')).toEqual([]);
  });
});

test.each([
  ['class A { static { f() } }', 1],
  ['f(/a/v)', 1],
  ['f(RegExp("(?<!a)b"))', 1],
  ['class A { static a = 1; #b() {} }; c ??= /(?<d>\\p{L})/u', 0],
])('the built script %s has %i faults', (code, count) => expect(scriptFaults(code)).toHaveLength(count));

describe('built styles', () => {
  const faults = (css) => styleFaults(css, classesIn(['const big = <p className={`pad w-1/2 tone-${big}`} />;']));

  test.each([
    ['.pad{color:color-mix(in srgb,var(--a),red)}', 'color-mix()'],
    ['.pad{color:red;color:color-mix(in srgb,var(--a),red)}', 'color-mix()'],
    ['.pad{color:oklch(50% .1 9)}', 'oklch()'],
    ['.pad{--to:to top in oklab}', 'oklab'],
    ['.pad{height:9dvh}', 'dvh'],
    ['.pad{width:9cqw}', 'cqw'],
    ['.w-1\\/2{translate:1px}', 'translate'],
    ['.tone-gold{overflow:clip}', 'overflow: clip'],
    ['.pad{mask:none}', 'mask'],
    ['p:has(a){top:0}', ':has'],
    ['.pad{& a{top:0}}', 'nesting'],
    ['@container (min-width:1px){.pad{top:0}}', '@container'],
    ['@media (width>=1px){.pad{top:0}}', 'a range'],
    ['.pad{animation:grow 1s}@keyframes grow{to{scale:2}}', 'grow: scale'],
    [
      '@supports (color:color-mix(in lab,red,red)){.pad{background-color:color-mix(in oklab,var(--gold) 20%,transparent)}}',
      'solid',
    ],
  ])('may not hold %s', (css, fault) => expect(faults(css).join()).toContain(fault));

  test.each([
    '.big{translate:1px}',
    '.big .pad{translate:1px}',
    '.big{animation:grow 1s}@keyframes grow{to{scale:2}}',
    '.pad{color:red;color:oklch(50% .1 9)}',
    '.pad{-webkit-mask:none;mask:none}',
    '@supports (height:1dvh){.pad{height:9dvh}}',
    '@layer a{.pad:is(a,b){aspect-ratio:1;inset:0}}',
  ])('may hold %s', (css) => expect(faults(css)).toEqual([]));
});
