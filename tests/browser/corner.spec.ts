import { expectToFit, SCREENS } from './support/layout';
import { expect, test } from './support/show';

test('the display’s corner shows all of an address as long as an IPv6 one', async ({ show }) => {
  const address = '[2001:db8:85a3:8d3a:1319:8a2e:370a:7348]:3000';
  await show.begin({ flags: ['--public-url', `http://${address}`] });
  await show.add('Ann', 'Bo');
  await show.act('room.startGame', { game: 'buzzer' });
  await show.act('buzzer.next');
  const display = await show.display({ viewport: SCREENS.longest.display });
  const shown = display.getByText(address, { exact: true });
  // Chromium works the ratio out in 32-bit floats, which on a scaled stage can leave a whole box at 0.9999999.
  await expect(shown).toBeInViewport({ ratio: 1 - 1e-6 });
  expect(await shown.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await expectToFit('long-address', { display });
});
