import { fileURLToPath } from 'node:url';
import { runCommand } from './cli/command';

await runCommand({ root: fileURLToPath(new URL('..', import.meta.url)), dev: true });
