import { ensureBrowser } from './browser.mjs';
import { build } from './compile.mjs';
import { install, node, tool } from './project.mjs';

install();
if (!node([tool('vitest/vitest.mjs'), 'run'])) process.exit(1);
await build();
if (!node([tool('playwright/cli.js'), 'test'], { SHOWCALLER_BROWSER: await ensureBrowser() })) process.exit(1);
