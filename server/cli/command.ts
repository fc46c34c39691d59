import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import open from 'open';
import { backUp, restore } from '../store/backup/backup';
import { banner } from './banner';
import { checkFile } from '../library/import/check-file';
import { readOptions } from './options';
import { startNext } from '../http/pages';
import { causeOf } from '../faults';
import { serve } from './serve';
import { stopOnSignals } from './stop';

export async function runCommand({ root, dev }: { root: string; dev: boolean }): Promise<void> {
  const { check, copy, ...options } = readOptions(root);
  if (check) {
    const { output, exitCode } = await checkFile(check);
    console.log(output);
    // Exiting at once would cut off output that is still going down a pipe.
    process.exitCode = exitCode;
    return;
  }
  // A log that cannot be written, to a full disk or a closed pipe, must not stop the show.
  process.stderr.on('error', () => {});
  try {
    if (copy) {
      // Exiting, unlike dying of the signal, removes an unfinished file.
      for (const signal of ['SIGINT', 'SIGTERM'])
        process.once(signal, () => {
          console.error(`The ${copy.way} was stopped before it had finished. Run it again.`);
          process.exit(1);
        });
      return console.log(await (copy.way === 'backup' ? backUp : restore)(options, copy.file));
    }
    // V8 would let the heap grow to four times what is in use before collecting it. See docs/performance.md.
    setFlagsFromString('--heap-growing-percent=70');
    const folders = { bundled: join(root, 'questions/shows'), languages: join(root, 'languages') };
    const server = await serve({ ...options, ...folders }, () => startNext(root, dev));
    const hostLink = `${server.local}/#host=${server.hostKey}`;
    stopOnSignals(server.close);
    console.log(banner({ ...server, hostLink }));
    if (options.open)
      await open(hostLink).catch(() => console.log('  No browser would open. Use the host link above.'));
  } catch (fault) {
    console.error(causeOf(fault));
    process.exit(1);
  }
}
