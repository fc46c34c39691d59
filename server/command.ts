import { fileURLToPath } from 'node:url';
import open from 'open';
import { banner } from './banner';
import { checkFile } from './import/check-file';
import { readOptions } from './options';
import { startNext } from './pages';
import { causeOf } from './rooms/services';
import { serve } from './serve';

// One folder up, both from here and from the bundle in dist.
const ROOT = fileURLToPath(new URL('..', import.meta.url));

export async function runCommand({ dev }: { dev: boolean }): Promise<void> {
  const { check, ...options } = readOptions(ROOT);
  if (check) {
    const { output, exitCode } = await checkFile(check);
    console.log(output);
    // Exiting at once would cut off output that is still going down a pipe.
    process.exitCode = exitCode;
    return;
  }
  try {
    const server = await serve(options, () => startNext(ROOT, dev));
    const hostLink = `${server.local}/#host=${server.hostKey}`;
    for (const signal of ['SIGINT', 'SIGTERM'])
      process.once(signal, () => void server.close().finally(() => process.exit()));
    console.log(banner({ ...server, hostLink }));
    if (options.open)
      await open(hostLink).catch(() => console.log('  No browser would open. Use the host link above.'));
  } catch (fault) {
    console.error(causeOf(fault));
    process.exit(1);
  }
}
