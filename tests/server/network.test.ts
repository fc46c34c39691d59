import { describe, expect, test } from 'vitest';
import { isForeign, isLocal } from '@/server/guard/access';
import { localAddress, phoneAddresses } from '@/server/cli/addresses';

const request = ({ peer = '127.0.0.1', ...headers }) => ({
  socket: { remoteAddress: peer ?? undefined },
  headers: { host: 'localhost:3000', ...headers },
});

describe('isLocal', () => {
  test.each([
    [{}, true],
    [{ peer: '::1' }, true],
    [{ peer: '::ffff:127.0.0.1' }, true],
    [{ peer: '192.168.1.5' }, false],
    [{ peer: '::ffff:10.127.0.1' }, false],
    [{ peer: 'fe80::1' }, false],
    [{ peer: null }, false],
    [{ host: 'LOCALHOST' }, true],
    [{ host: '[::1]:3000' }, true],
    [{ host: '127.0.0.1:3000' }, true],
    [{ host: '192.168.1.5:3000' }, false],
    [{ host: 'localhost.other.test' }, false],
    [{ host: '127.0.0.1.other.test' }, false],
    [{ host: undefined }, false],
    [{ forwarded: 'for=127.0.0.1' }, false],
    [{ via: '1.1 proxy' }, false],
    [{ 'x-real-ip': '127.0.0.1' }, false],
    [{ 'x-forwarded-proto': '' }, false],
  ])('%j is %s', (change, local) => expect(isLocal(request(change), undefined)).toBe(local));

  test('nobody is, behind a public URL', () => expect(isLocal(request({}), 'https://quiz.test')).toBe(false));
});

test.each([
  [undefined, false],
  ['http://localhost:3000', false],
  ['https://quiz.test', false],
  ['http://quiz.test', true],
  ['http://localhost:3001', true],
  ['http://localhost.other.test:3000', true],
  ['null', true],
  ['', true],
])('isForeign: Origin %j is %s', (origin, foreign) => {
  expect(isForeign(request({ origin }), 'https://quiz.test')).toBe(foreign);
});

describe('addresses', () => {
  const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const url = (host) => `http://${host}:3000`;

  test.each([
    ['docker0', '172.17.0.1', 'eth0', '192.168.1.5'],
    ['br-1a2b3c', '172.18.0.1', 'enp3s0', '10.0.0.5'],
    ['vEthernet (WSL)', '172.22.0.1', 'Ethernet', '192.168.1.5'],
    ['Ethernet 2', '192.168.56.1', 'Ethernet', '192.168.1.5'],
    ['VMware Network Adapter VMnet8', '192.168.80.1', 'Ethernet', '192.168.1.5'],
    ['utun4', '10.8.0.2', 'en7', '192.168.1.5'],
    ['wg0', '10.8.0.2', 'eth0', '203.0.113.5'],
    ['tailscale0', '100.100.1.2', 'eth0', '203.0.113.5'],
    ['eth0', '192.168.2.5', 'wlan0', '192.168.1.5'],
    ['Ethernet', '192.168.2.5', 'Wi-Fi', '192.168.1.5'],
    ['eth0', '172.32.0.5', 'eth1', '172.31.0.5'],
    ['en0', '169.254.3.4', 'docker0', '172.17.0.1'],
  ])('%s %s comes after %s %s', (name, address, betterName, better) => {
    const found = phoneAddresses({ port: 3000 }, { [name]: v4(address), [betterName]: v4(better) });
    expect(found).toEqual([url(better), url(address)]);
  });

  const v6 = (address) => [{ address, family: 'IPv6', internal: false }];
  const hotspot = { en0: [...v6('fe80::1'), ...v4('192.0.0.2'), ...v6('2001:db8::5')] };

  test.each([
    ['alone', {}, {}, ['[2001:db8::5]']],
    ['beside Docker', {}, { docker0: v4('172.17.0.1') }, ['[2001:db8::5]', '172.17.0.1']],
    ['beside a cable', {}, { en7: v4('192.168.1.5') }, ['192.168.1.5']],
    ['with a server that listens on IPv4 alone', { host: '0.0.0.0' }, {}, ['localhost']],
  ])('an IPv6-only hotspot %s', (_, listening, others, hosts) => {
    expect(phoneAddresses({ port: 3000, ...listening }, { ...hotspot, ...others })).toEqual(hosts.map(url));
  });

  const offline = { lo: v4('127.0.0.1', true), eth0: [{ address: 'fe80::1', family: 'IPv6', internal: false }] };

  test('with no network, only the local one is left', () => {
    expect(phoneAddresses({ port: 3000 }, offline)).toEqual([url('localhost')]);
  });

  test.each([
    [{}, url('localhost'), [url('192.168.1.5')]],
    [{ host: '0.0.0.0' }, url('localhost'), [url('192.168.1.5')]],
    [{ host: '::' }, url('localhost'), [url('192.168.1.5')]],
    [{ host: '10.0.0.5' }, url('10.0.0.5'), [url('10.0.0.5')]],
    [{ host: '::1' }, url('[::1]'), [url('[::1]')]],
    [{ port: 80 }, 'http://localhost', ['http://192.168.1.5']],
    [{ publicUrl: 'https://quiz.test' }, url('localhost'), ['https://quiz.test', url('192.168.1.5')]],
    [{ publicUrl: url('192.168.1.5') }, url('localhost'), [url('192.168.1.5')]],
  ])('%j is %s here and %j for phones', (change, local, phones) => {
    const listening = { port: 3000, ...change };
    expect(localAddress(listening)).toBe(local);
    expect(phoneAddresses(listening, { ...offline, wlan0: v4('192.168.1.5') })).toEqual(phones);
  });
});
