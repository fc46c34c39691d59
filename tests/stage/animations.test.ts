import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Any other property has the page laid out or painted in every frame. A filter does not, but is slow in software. */
const COMPOSITED = ['transform', 'translate', 'rotate', 'scale', 'opacity'];

const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

function animatedByCss(css) {
  const keyed = all(css, /@keyframes [\w-]+ \{((?:[^{}]*\{[^}]*\})*)/g).flatMap((frames) => all(frames, /([\w-]+):/g));
  const eased = all(css, /\btransition(?:-property)?:([^;]+)/g)
    .flatMap((list) => list.replace(/\([^)]*\)/g, '').split(','))
    .map((one) => one.trim().split(' ')[0]);
  return [...keyed, ...eased].filter((name) => !['none', 'animation-timing-function'].includes(name));
}

/** Tailwind's bare `transition` takes in colours and shadows. */
const animatedByClasses = (source) =>
  all(source, /["'`\s:](transition(?:-[^\s"'`]+)?)(?=[\s"'`])/g).flatMap((name) =>
    name.replace(/^transition-\[?|\]$/g, '').split(','),
  );

function offencesIn(file, text) {
  const animated = file.endsWith('.css') ? animatedByCss(text) : animatedByClasses(text.replace(/\/[/*].*/g, ''));
  return animated.filter((name) => !COMPOSITED.includes(name));
}

test.each([
  ['a.css', '@keyframes a { from { opacity: 0; } 50% { scale: 2; top: 0; } } b { left: 0; }', ['top']],
  ['a.css', 'a { transition:\n opacity 1s cubic-bezier(0, 1, 0, 1),\n clip-path 1s; }', ['clip-path']],
  ['a.css', 'a { transition: 1s; }', ['1s']],
  ['a.tsx', '<i className="transition-colors transition-[scale,width] transition-opacity" />', ['colors', 'width']],
  ['a.tsx', '<i className="p-2 transition" /> // no transition here', ['transition']],
])('the check finds what is wrong in %s: %s', (file, text, offences) => {
  expect(offencesIn(file, text)).toEqual(offences);
});

test('the display and the overlay animate only what the compositor can', () => {
  const files = readdirSync('app', { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /^(_display|_overlay|_ui|_games\/\w+\/(display|map))\/.*\.(css|tsx)$/.test(file))
    .filter((file) => !file.startsWith('_ui') || file.endsWith('.css'));
  expect(files).toContain('_display/stage.css');
  const found = files.flatMap((file) =>
    offencesIn(file, readFileSync(`app/${file}`, 'utf8')).map((name) => `${file}: ${name}`),
  );
  expect(found).toEqual([]);
});
