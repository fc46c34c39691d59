// Installs Showcaller somewhere else and runs a show with it. `--git` installs the last commit instead of a tarball.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { ensureBrowser } from './browser.mjs';
import { install, node, npm, ROOT, tool } from './project.mjs';

const { git } = parseArgs({ options: { git: { type: 'boolean' } } }).values;
const checkout = resolve(ROOT);

// The space is there because many people's home folders have one.
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'showcaller package ')));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const installed = join(folder, 'node_modules/showcaller');

function pack() {
  assert(node([npm(), 'pack', '--loglevel=error', '--pack-destination', folder]), 'npm pack failed.');
  return join(folder, readdirSync(folder)[0]);
}

const filesIn = (top) =>
  readdirSync(top, { recursive: true })
    .filter((path) => !path.startsWith('node_modules') && statSync(join(top, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'));

function checkContents() {
  const files = filesIn(installed);
  const read = (path) => readFileSync(join(installed, path), 'utf8');
  const leftovers = files.filter((path) => /^\.next\/(cache|dev)\/|\.map$/.test(path));
  assert.deepEqual(leftovers, [], 'The package holds caches or source maps.');
  // An install from git is built in a folder of npm's choosing, so ask Next where that was.
  assert.equal(JSON.parse(read('.next/required-server-files.json')).appDir, '.');
  const tied = files.filter((path) => read(path).includes(JSON.stringify(checkout)));
  assert.deepEqual(tied, [], 'The package names the folder that it was built in.');
  assert.match(read('.next/static/media/archivo-LICENSE.txt'), /SIL Open Font License/);
  for (const top of ['public', 'questions'].filter((name) => existsSync(join(ROOT, name)))) {
    const missing = filesIn(join(ROOT, top)).filter(
      (path) => !/(^|\/)\./.test(path) && !files.includes(`${top}/${path}`),
    );
    assert.deepEqual(missing, [], `"files" in package.json leaves out some of ${top}.`);
  }
}

function checkLink() {
  // On Windows the link is a batch file, which only a shell can run.
  const link = join('node_modules', '.bin', 'showcaller');
  const { stdout, stderr } = spawnSync(`${link} --help`, { cwd: folder, shell: true, encoding: 'utf8' });
  assert.match(stdout, /^Usage: showcaller/, `The showcaller command did not start. ${stderr}`);
}

async function checkImportWorker() {
  const source = readFileSync(join(ROOT, 'tests/fixtures/questions/header-in-row-8.xlsx'));
  const worker = new Worker(join(installed, 'dist/import-worker.js'));
  worker.postMessage({ source });
  const [{ questions }] = await once(worker, 'message');
  await worker.terminate();
  assert.match(questions.join(), /Jupiter/, 'The installed worker read no workbook.');
}

install();
const source = git ? `git+${pathToFileURL(checkout)}` : pack();
writeFileSync(join(folder, 'package.json'), '{ "private": true }');
assert(node([npm(), 'install', '--no-audit', '--no-fund', source], {}, folder), 'The install failed.');
checkContents();
checkLink();
await checkImportWorker();
const env = { SHOWCALLER_COMMAND: join(installed, 'dist/showcaller.js'), SHOWCALLER_BROWSER: await ensureBrowser() };
assert(node([tool('playwright/cli.js'), 'test', '--grep', '@package'], env), 'The installed command ran no show.');
