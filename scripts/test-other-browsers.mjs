// Plays a short show in the system's Firefox and WebKit. It needs Linux, where it gives them a screen and a loudspeaker.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from './compile.mjs';
import { fail, install, ROOT, tool } from './project.mjs';

const PACKAGES = 'firefox-esr webkit2gtk-driver gstreamer1.0-plugins-good xvfb xauth pulseaudio';

install();
const { default: which } = await import('which');
const find = (...names) =>
  names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ??
  fail(`This test needs ${names[0]}. On Debian, install everything with:\n  sudo apt-get install ${PACKAGES}`);
const firefox = find('firefox-esr', 'firefox');
for (const name of ['WebKitWebDriver', 'xvfb-run', 'pulseaudio']) find(name);
await build();

// A home of their own keeps them from the user's settings and sound server.
const home = mkdtempSync(join(tmpdir(), 'showcaller-'));
const socket = join(home, 'pulse.socket');
const env = {
  ...process.env,
  HOME: home,
  XDG_CONFIG_HOME: home,
  XDG_RUNTIME_DIR: home,
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  GDK_BACKEND: 'x11',
  PULSE_SERVER: `unix:${socket}`,
  LIBGL_ALWAYS_SOFTWARE: '1',
  SHOWCALLER_FIREFOX: firefox,
};

// WebKit's way to ask for reduced motion. It paints in software here, and cannot keep up with the stage's lights.
mkdirSync(join(home, 'gtk-3.0'));
writeFileSync(join(home, 'gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=false\n');

// With nowhere to play, a browser never unlocks its sound.
const modules = ['module-null-sink', `module-native-protocol-unix socket=${socket}`].map((name) => `--load=${name}`);
const pulse = spawn('pulseaudio', ['-n', '--exit-idle-time=-1', ...modules], { env, stdio: 'ignore' });

const screen = ['--auto-servernum', '--server-args=-screen 0 1920x1080x24'];
const tests = [process.execPath, tool('playwright/cli.js'), 'test', '--config', 'tests/other-browsers'];
const { status } = spawnSync('xvfb-run', [...screen, ...tests, ...process.argv.slice(2)], {
  cwd: ROOT,
  env,
  stdio: 'inherit',
});

pulse.kill('SIGKILL');
rmSync(home, { recursive: true, force: true, maxRetries: 5 });
process.exit(status ?? 1);
