import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from 'playwright/test';
import type { Driver } from './driver';

/** WebDriver's codes for keys that type nothing. */
const KEYS = { Enter: '\uE007', ArrowLeft: '\uE012', ArrowRight: '\uE014' };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a WebKitWebDriver, which holds one session. Returns what calls it, and adds what stops it to `closers`. */
async function startSession(closers: (() => unknown)[]) {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore', detached: true });
  // Its whole group, which has the browser's processes too.
  closers.push(() => process.kill(-driver.pid, 'SIGKILL'));
  async function call(path: string, body?: object) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => call('/status')).toPass({ timeout: 20_000 });
  const { sessionId } = await call('/session', { capabilities: {} });
  return (path: string, body?: object) => call(`/session/${sessionId}${path}`, body);
}

export async function webkit(): Promise<Driver> {
  const closers = [];
  return {
    // Loopback, spelt in a way that WebKit does not know for it.
    remoteHost: '[::ffff:7f00:1]',
    close: async () => closers.forEach((close) => close()),
    async open({ width, height }) {
      const call = await startSession(closers);
      const evaluate = (script) => call('/execute/sync', { script: `return ${script}`, args: [] });
      const act = (type, ...actions) => call('/actions', { actions: [{ type, id: type, actions }] });
      const toolbar = await evaluate('outerHeight - innerHeight');
      await call('/window/rect', { width, height: height + toolbar });
      return {
        evaluate,
        go: (url) => call('/url', { url }),
        click: (x, y) =>
          act(
            'pointer',
            { type: 'pointerMove', x, y },
            { type: 'pointerDown', button: 0 },
            { type: 'pointerUp', button: 0 },
          ),
        press: (key) => act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }))),
        screenshot: async () => Buffer.from(await call('/screenshot'), 'base64'),
      };
    },
  };
}
