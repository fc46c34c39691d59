import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, node, tool } from './project.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .filter((name) => process.env[name])
    .map((name) => join(process.env[name], 'Google/Chrome/Application/chrome.exe')),
];

async function find() {
  const [{ default: which }, { chromium }] = await Promise.all([import('which'), import('playwright')]);
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [...onPath, ...INSTALLED, chromium.executablePath()].find((path) => path && existsSync(path));
}

function installChromium() {
  const debian = existsSync('/etc/os-release') && /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!debian || process.getuid() !== 0) return node([tool('playwright/cli.js'), 'install', 'chromium', '--no-shell']);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env });
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], { stdio: 'inherit', env });
}

/** The path of a Chrome or Chromium for the tests, installing one if there is none. */
export async function ensureBrowser() {
  const named = process.env.SHOWCALLER_BROWSER;
  if (named) return existsSync(named) ? named : fail(`SHOWCALLER_BROWSER names ${named}, which does not exist.`);
  const found = await find();
  if (found) return found;
  console.log('No Chrome or Chromium was found. Installing Chromium.');
  installChromium();
  return (
    (await find()) ??
    fail(
      'The browser tests need Chrome or Chromium, and none could be installed. Install Google Chrome, or your ' +
        'system\'s chromium package ("sudo apt-get install chromium" on Debian), or set SHOWCALLER_BROWSER to the path of one.',
    )
  );
}
