import { expect, test, vi } from 'vitest';
import { FLOOR, turnAwayOldBrowser } from '@/server/http/old-browsers';
import { browserslist } from '../../package.json';
import { translator } from '../support/language';

function answer(agent, { url = '/play/ABCD', accept = 'text/html,*/*' } = {}) {
  const response = { writeHead: () => response, end: vi.fn() };
  const answered = turnAwayOldBrowser({ url, headers: { accept, 'user-agent': agent } }, response, translator('en'));
  expect(response.end).toHaveBeenCalledTimes(Number(answered));
  return response.end.mock.lastCall?.[0];
}

const iPhone = (system, browser) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${system} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) ${browser} Mobile/15E148 Safari/604.1`;
const android = (browser) =>
  `Mozilla/5.0 (Linux; Android 9; K) AppleWebKit/537.36 (KHTML, like Gecko) ${browser} Mobile Safari/537.36`;
const mac = (version) =>
  `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Safari/605.1.15`;
const firefox = (version) => `Mozilla/5.0 (Android 9; Mobile; rv:${version}) Gecko/${version} Firefox/${version}`;

test.each([
  ['an iPhone', iPhone('15_3_1', 'Version/15.3'), iPhone('15_4', 'Version/15.4')],
  ['Chrome on an iPhone', iPhone('9_3', 'CriOS/120.0'), iPhone('16_0', 'CriOS/98.0')],
  ['Chrome', android('Chrome/98.0.4758.101'), android('Chrome/99.0.4844.58')],
  ['Samsung Internet', android('SamsungBrowser/17.0 Chrome/96.0'), android('SamsungBrowser/19.0 Chrome/102.0')],
  ['a browser inside an app', android('Version/4.0 Chrome/74.0'), android('Version/4.0 Chrome/130.0')],
  ['Safari, and an iPad that passes for a Mac', mac('14.1.2'), mac('26.0')],
  ['Firefox', firefox('103.0'), firefox('104.0')],
])('%s is told when it is too old, with no script', (_, old, recent) => {
  expect(answer(old)).toMatch(/too old.*iOS 15\.4.*Chrome 99/s);
  expect(answer(old)).not.toContain('<script');
  expect(answer(recent)).toBeUndefined();
});

test('an unknown browser, a file and a second try all go through', () => {
  const old = android('Chrome/98.0');
  expect(answer(undefined)).toBeUndefined();
  expect(answer(old, { accept: '*/*' })).toBeUndefined();
  expect(answer(old, { url: '/play/ABCD?anyway=1' })).toBeUndefined();
});

test('the server’s minimum is the build’s', () => {
  const { chrome, firefox, ios, safari } = FLOOR;
  expect(browserslist).toEqual([`chrome ${chrome}`, `firefox ${firefox}`, `ios_saf ${ios}`, `safari ${safari}`]);
});
