// npm run screenshots [-- FILTER [PLAYWRIGHT'S FLAGS]]: pictures from the tests whose file or title matches FILTER.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBrowser } from './browser.mjs';
import { build } from './compile.mjs';
import { install, node, ROOT, tool } from './project.mjs';
import { indexPage } from './screenshots-index.mjs';

const FOLDER = join(ROOT, 'screenshots');
const SPECS = [
  'layout.spec',
  'room-pictures.spec',
  'chase-audience.spec',
  'chase-computer.spec',
  'ceremony.spec',
  'people.spec',
  'remote-guests.spec',
];
const [filter, ...flags] = process.argv.slice(2);

install();
await build();
// A filtered run replaces its own pictures and keeps the rest.
if (!filter) rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const passed = node([tool('playwright/cli.js'), 'test', ...SPECS, `--grep=${filter || '.'}`, ...flags], {
  SHOWCALLER_BROWSER: await ensureBrowser(),
  SHOWCALLER_SHOTS: FOLDER,
});
// A scene that does not fit is the one most worth seeing, so a failed run gets its page too.
const pictures = readdirSync(FOLDER).filter((name) => name.endsWith('.jpg'));
writeFileSync(join(FOLDER, 'index.html'), indexPage(pictures));
console.log(`${pictures.length} pictures: ${join(FOLDER, 'index.html')}`);
if (!passed) process.exit(1);
