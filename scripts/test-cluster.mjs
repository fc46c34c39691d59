import { build } from './compile.mjs';
import { install, node, tool } from './project.mjs';

install();
await build();
if (!node([tool('vitest/vitest.mjs'), 'run', '--mode', 'cluster', ...process.argv.slice(2)])) process.exit(1);
