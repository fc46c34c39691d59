import { expectToFit, SCREENS } from './support/layout';
import { expect, test } from './support/show';

/**
 * How far it reaches past the window, or past anything that clips it. `toBeInViewport({ ratio: 1 })` cannot say: on a
 * scaled stage, Chromium's 32-bit ratio for a whole box can be 0.9999999.
 */
function overhang(element: Element) {
  const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
  for (let outer = element.parentElement; outer; outer = outer.parentElement)
    if (getComputedStyle(outer).overflow !== 'visible') frames.push(outer.getBoundingClientRect());
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return Math.max(
    0,
    ...frames.flatMap((frame) => [frame.left - left, frame.top - top, right - frame.right, bottom - frame.bottom]),
  );
}

test('the display’s corner shows all of an address as long as an IPv6 one', async ({ show }) => {
  const address = '[2001:db8:85a3:8d3a:1319:8a2e:370a:7348]:3000';
  await show.begin({ flags: ['--public-url', `http://${address}`] });
  await show.add('Ann', 'Bo');
  await show.act('room.startGame', { game: 'buzzer' });
  await show.act('buzzer.next');
  const display = await show.display({ viewport: SCREENS.longest.display });
  const shown = display.getByText(address, { exact: true });
  await expect(shown).toBeInViewport();
  await expect.poll(() => shown.evaluate(overhang)).toBe(0);
  expect(await shown.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await expectToFit('long-address', { display });
});
