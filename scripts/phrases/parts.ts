import { build } from 'esbuild';
import type { Part } from '@/app/_language/parts';
import { ROOT } from './extract';

const PHONE_PAGES = ['app/play/[code]/page.tsx', 'app/join/page.tsx'];

/** What a phone fetches with phrases of its own, or never. */
const APART = /^app\/_games\/[^/]+\/(console|display|phone)(\/index)?\.tsx?$|guest-stage/;
const PAD = /^app\/_games\/([^/]+)\/phone(?:\/index)?\.tsx?$/;

/** The source files whose phrases go in each part of a page's catalogue, found by following imports. */
export async function filesOfParts(): Promise<[Part, Set<string>][]> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['app/**/page.tsx', 'app/*.tsx'],
    bundle: true,
    packages: 'external',
    loader: { '.css': 'empty' },
    outdir: 'unwritten',
    write: false,
    metafile: true,
  });
  const all = Object.keys(metafile.inputs);

  function reached(from: string[]): Set<string> {
    const files = new Set(from);
    for (const file of files) {
      for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
        if (kind !== 'dynamic-import' || !APART.test(path)) files.add(path);
    }
    return files;
  }

  const pads = all.flatMap((file): [Part, Set<string>][] => {
    const game = PAD.exec(file)?.[1];
    return game ? [[`phone-${game}`, reached([file])]] : [];
  });
  return [['all', new Set(all)], ['phone', reached(PHONE_PAGES)], ...pads];
}
