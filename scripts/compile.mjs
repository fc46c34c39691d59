import { randomUUID } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fail, node, ROOT, tool, whenStale } from './project.mjs';

const SHARED = ['lib', 'package.json', 'package-lock.json', 'tsconfig.json', 'scripts/compile.mjs'];

/** The pages hold copies of these, and an installed Showcaller does not install them, so their terms go along. */
const LICENCES = {
  '@fontsource/stix-two-math': 'stix-two-math',
  temml: 'temml',
  '@fontsource-variable/archivo': 'archivo',
  'lucide-react': 'lucide',
  tailwindcss: 'tailwindcss',
};

async function buildServer() {
  const esbuild = await import('esbuild');
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: { showcaller: 'server/main.ts', 'import-worker': 'server/library/import/worker.ts' },
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
}

/** Next needs this file to serve a page, but not the path of the build's folder that it leaves there. */
function forgetBuildFolder() {
  const file = join(ROOT, '.next/required-server-files.json');
  const folder = JSON.stringify(resolve(ROOT));
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(folder, '"."'));
}

export function compilePhrases() {
  if (!node([tool('tsx/dist/cli.mjs'), 'scripts/phrases/compile.ts'])) fail('The catalogues could not be compiled.');
}

function buildPages() {
  console.error('Building Showcaller. This takes a moment, and happens only after a change.');
  compilePhrases();
  const env = { NODE_ENV: 'production', NEXT_PUBLIC_BUILD: randomUUID() };
  if (!node([tool('next/dist/bin/next'), 'build'], env)) fail('The build failed.');
  forgetBuildFolder();
  for (const [from, name] of Object.entries(LICENCES))
    copyFileSync(tool(`${from}/LICENSE`), join(ROOT, `.next/static/media/${name}-LICENSE.txt`));
}

/** Builds whichever of the server and the pages is out of date. */
export async function build() {
  await whenStale(
    { inputs: [...SHARED, 'server'], outputs: ['dist/showcaller.js', 'dist/import-worker.js'], stamp: 'dist/.built' },
    buildServer,
  );
  const configs = [
    'instrumentation-client.ts',
    'next.config.mjs',
    'postcss.config.mjs',
    'scripts/floor/viewport-units.cjs',
    'scripts/next-esm-loader.cjs',
    'tailwind.config.ts',
  ];
  await whenStale(
    {
      inputs: [...SHARED, 'app', 'languages', 'scripts/phrases', ...configs],
      outputs: ['.next/BUILD_ID', 'public/phrases'],
      stamp: '.next/.built',
    },
    buildPages,
  );
}
