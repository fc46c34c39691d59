import { expect, test } from './support/show';

test('the policy stops a script that was slipped into a page, and the fixture hears of it', async ({ show }) => {
  await show.begin();
  await show.add('Jo');
  const phone = await show.phone('Ann');
  await phone.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', '<img src="/icon.svg" onload="document.title = `Taken`">'),
  );
  await expect.poll(() => show.faults.length).toBe(1);
  expect(show.faults.pop()).toContain('The policy blocked inline (script-src-attr)');
  await expect(phone).not.toHaveTitle('Taken');

  for (const [path, name] of [
    ['/join', 'Join the show'],
    ['/nowhere', 'There is no such page'],
  ]) {
    await phone.goto(show.server.remote + path);
    await expect(phone.getByRole('heading', { name })).toBeVisible();
  }
});
