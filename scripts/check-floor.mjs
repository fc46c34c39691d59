// Holds the built pages to the oldest phones that they must work on. ESLint does the same for the source.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './compile.mjs';
import { fail, install, load, ROOT } from './project.mjs';

install();
await build();
const { phoneFiles } = await load('scripts/floor/phone-files.mjs');
const { scriptFaults } = await load('scripts/floor/scripts.mjs');
const { classesIn, styleFaults } = await load('scripts/floor/styles.mjs');

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const built = readdirSync(join(ROOT, '.next/static'), { recursive: true }).map((name) => join('.next/static', name));
const [scripts, sheets] = ['.js', '.css'].map((ending) => built.filter((path) => path.endsWith(ending)));
if (scripts.length === 0 || sheets.length === 0) fail('The build left no scripts or no styles in .next/static.');

const isUsed = classesIn((await phoneFiles()).map(read));
const faults = new Set([
  ...scripts.flatMap((path) => scriptFaults(read(path)).map((fault) => `${path}: ${fault}`)),
  ...styleFaults(sheets.map(read).join('\n'), isUsed),
]);
if (faults.size > 0) fail([...faults, 'Phones load these. docs/browsers.md says what to use instead.'].join('\n'));
console.log(`${scripts.length} scripts and ${sheets.length} style sheets suit the oldest phones.`);
