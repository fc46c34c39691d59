import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HEADERS_WITHIN, MAX_EVER_JOINED, MAX_WAITING, REQUEST_WITHIN } from '@/lib/limits';
import { newRoom } from '@/lib/room/room';
import { join } from '@/lib/room/people/joining';
import { addressOf } from '@/server/guard/address';
import { Allowance, Recent } from '@/server/guard/allowance';
import { createListener, limitConnections } from '@/server/guard/listener';
import { Turnstile } from '@/server/guard/turnstile';
import { fakeClock } from '../server/fakes';
import { startServer } from '../server/support';
import { many, PROXIED } from './support';
import { said } from '../support/language';

const { publicUrl } = PROXIED;

test.each([
  ['::ffff:192.168.1.5', undefined, undefined, '192.168.1.5'],
  ['127.0.0.1', '203.0.113.7', undefined, '127.0.0.1'],
  ['127.0.0.1', '198.51.100.1, 203.0.113.7', publicUrl, '203.0.113.7'],
  ['::ffff:172.17.0.1', '203.0.113.7', publicUrl, '203.0.113.7'],
  ['198.51.100.1', '203.0.113.7', publicUrl, '198.51.100.1'],
  ['127.0.0.1', 'nonsense', publicUrl, '127.0.0.1'],
  ['127.0.0.1', undefined, publicUrl, '127.0.0.1'],
  ['::1', '2001:DB8:0:07:1:2:3:4', publicUrl, '2001:db8:0:7'],
  ['2001:db8::7:1:2:3:4', undefined, undefined, '2001:db8:0:7'],
])('peer %s, forwarding for %s, with public URL %s, counts as %s', (remoteAddress, forwarded, url, expected) => {
  expect(addressOf({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } }, url)).toBe(expected);
});

test('an allowance refills at its rate, never past its burst, and a refusal costs nothing', async () => {
  const clock = fakeClock();
  const allowance = new Allowance({ burst: 2, perSecond: 4 }, clock);
  const spend = (count) => Array.from({ length: count }, () => allowance.spend());
  expect(spend(4)).toEqual([0, 0, 250, 250]);
  await clock.advance(375);
  expect(spend(2)).toEqual([0, 125]);
  await clock.advance(60_000);
  expect(spend(3)).toEqual([0, 0, 250]);
});

test('the limiter’s memory forgets whoever has been quiet longest', () => {
  const recent = new Recent(() => true, 2);
  for (const key of 'abac') recent.use(key);
  expect([...'abc'].filter((key) => recent.has(key))).toEqual(['a', 'c']);
});

test('a turnstile serves addresses in turn, a few at a time, and refuses a line that is too long', async () => {
  const turnstile = new Turnstile(1000);
  const passed = [];
  const pass = (address) => turnstile.pass(address).then((refusal) => refusal?.code ?? void passed.push(address));
  const answers = Promise.all([many(MAX_WAITING + 1, () => pass('flood')), pass('phone')]);
  await new Promise(setImmediate);
  expect([passed.length, ...passed.slice(0, 3)]).toEqual([1000, 'flood', 'phone', 'flood']);
  expect((await answers).flat().filter(Boolean)).toEqual(['too-fast']);
  expect(passed).toHaveLength(MAX_WAITING + 1);
});

async function listening(http) {
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => http.close().closeAllConnections());
  return () => connect(http.address().port, '127.0.0.1');
}

test('a request that never finishes is answered with 408 and closed', async () => {
  const http = createListener(() => {}, null, undefined);
  expect(http).toMatchObject({ headersTimeout: HEADERS_WITHIN, requestTimeout: REQUEST_WITHIN });
  const open = await listening(Object.assign(http, { connectionsCheckingInterval: 10 }));
  const answers = [];
  for (const start of ['', 'GET /api/', 'POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{']) {
    const socket = open();
    socket.write(start);
    answers.push(text(socket));
    const [held] = await once(http, 'connection');
    // Closing a connection with bytes unread would reset it, and lose the answer.
    await vi.waitUntil(() => held.bytesRead === start.length, 60_000);
  }
  Object.assign(http, { headersTimeout: 1, requestTimeout: 2 });
  for (const answer of answers) expect(await answer).toMatch(/^HTTP\/1.1 408/);
});

test('an address has only so many connections, and gets one back when it closes', async () => {
  const http = createServer((_, response) => response.end());
  limitConnections(http, undefined, 1);
  const open = await listening(http);
  open();
  const [held] = await once(http, 'connection');
  expect(await text(open())).toBe('');
  await once(held.destroy(), 'close');
  expect(await text(open().end('GET / HTTP/1.0\r\n\r\n'))).toMatch(/^HTTP\/1.1 200/);
});

test('people who were removed still count towards a room’s last limit', () => {
  const after = (count) => {
    const gone = (_, n) => ({ id: `p${n + 1}`, name: 'Gone', phone: null, bot: null, removed: true });
    return join({ ...newRoom('BCDF'), people: Array.from({ length: count }, gone) }, 'Jo', 'phone');
  };
  expect(after(MAX_EVER_JOINED - 1).people).toHaveLength(MAX_EVER_JOINED);
  expect(said(after(MAX_EVER_JOINED))).toMatchObject({
    code: 'room-full',
    message: expect.stringContaining('new room'),
  });
});

test('every answer has the usual headers, and each page a nonce of its own', async () => {
  const server = await startServer(PROXIED);
  const policyOf = async (path, sent?) => {
    const response = await (sent ? server.get(path, sent) : fetch(server.local + path));
    const headers = Object.fromEntries(new Headers(response.headers));
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'same-origin' });
    return headers['content-security-policy'];
  };
  for (const path of ['/api/health', '/api/none', '/socket.io/?EIO=4&transport=polling'])
    expect(await policyOf(path)).toBe("default-src 'none'; frame-ancestors 'self'");
  const page = await policyOf('/join', { host: 'laptop.test:3000' });
  expect(page).toMatch(/; script-src 'self' 'nonce-[\w+/]{22}==';/);
  expect(page).toContain("connect-src 'self' ws://laptop.test:3000 wss://laptop.test:3000 wss://quiz.test;");
  expect(await policyOf('/join', { host: 'laptop.test:3000' })).not.toBe(page);
  expect(await policyOf('/join', { host: 'a; script-src *' })).toContain("connect-src 'self' wss://quiz.test;");
});
