import { compilePhrases } from './compile.mjs';
import { install, node, tool } from './project.mjs';

install();
compilePhrases();
// Next reloads the pages and tsx restarts the server. Opening a tab at every restart would be a nuisance.
const watch = [tool('tsx/dist/cli.mjs'), 'watch', '--clear-screen=false', '--exclude', '.next/**'];
process.exitCode = node([...watch, 'server/dev.ts', '--no-open', ...process.argv.slice(2)]) ? 0 : 1;
