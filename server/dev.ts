import { runCommand } from './command';

await runCommand({ dev: true });
