import { transformSync } from 'esbuild';
import { FLOOR } from './support.mjs';

const TARGET = FLOOR.map(({ esbuild, version }) => esbuild + version);

// esbuild counts this as missing until a browser knows the latest Unicode. All of ours read `\p{L}`.
const supported = { 'regexp-unicode-property-escapes': true };

/** The syntax in a built script that the oldest phones cannot read. It is whatever esbuild would rewrite for them. */
export function scriptFaults(code) {
  const [asItIs, lowered] = ['esnext', TARGET].map((target) =>
    transformSync(code, { target, supported }).code.split('\n'),
  );
  const kept = new Set(lowered);
  const rewritten = asItIs.find((line) => !kept.has(line));
  // A pattern that is built from a string fails only when it is run.
  const lookbehind = /.{0,40}\(\?<[=!].{0,40}/.exec(code.includes('(?<') ? code : '')?.[0];
  return [
    ...(rewritten ? [`Newer syntax: ${rewritten.trim().slice(0, 100)}`] : []),
    ...(lookbehind ? [`A lookbehind, which iOS has from 16.4: ${lookbehind}`] : []),
  ];
}
