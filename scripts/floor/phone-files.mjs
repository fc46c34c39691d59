import { build } from 'esbuild';
import { ROOT } from '../project.mjs';

/** The pages that a phone or a tablet opens, and what Next puts around every page. */
const PAGES = [
  'app/join/**/*.tsx',
  'app/play/**/*.tsx',
  'app/quizmaster/**/*.tsx',
  'app/layout.tsx',
  'app/error.tsx',
  'app/not-found.tsx',
  'instrumentation-client.ts',
];

/** A game's index names its screens, of which a phone fetches one. Only a browser fit for a display fetches the stage. */
const skipBigScreens = {
  name: 'skip-big-screens',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/(console|display|guest-stage)$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    ),
};

/** Every source file that a phone can come to run, found by following imports. Paths are from the project's root. */
export async function phoneFiles() {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: PAGES,
    bundle: true,
    packages: 'external',
    loader: { '.css': 'empty' },
    plugins: [skipBigScreens],
    outdir: 'unwritten',
    write: false,
    metafile: true,
  });
  return Object.keys(metafile.inputs).filter((path) => /\.tsx?$/.test(path));
}
