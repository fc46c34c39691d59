import { expectToFit } from './support/layout';
import { expect, test, type Show } from './support/show';

/** A new phone types a name that is taken, and says that it is theirs. */
async function claim(show: Show, name: string) {
  const phone = await show.open(`${show.server.remote}/play/${show.code}`, 'phone', {
    viewport: { width: 320, height: 568 },
  });
  await phone.getByLabel('Your name').fill(name);
  await phone.getByRole('button', { name: 'Join' }).tap();
  await expect(phone.getByRole('button', { name: 'That’s me' })).toBeInViewport({ ratio: 1 });
  await expectToFit('name-taken', { phone }, { inEnglish: true });
  const tapped = await phone.getByRole('button', { name: 'That’s me' }).boundingBox();
  await phone.getByRole('button', { name: 'That’s me' }).tap();
  await expect(phone.getByRole('status')).toHaveText(/^\d{3}$/);
  // Someone who keeps tapping must not withdraw.
  const cancel = await phone.getByRole('button', { name: 'Cancel' }).boundingBox();
  expect(cancel.y + cancel.height).toBeLessThan(tapped.y);
  return { phone, number: await phone.getByRole('status').textContent() };
}

test('in a buzzer round, a new phone says “That’s me”, and one key gives it the seat', async ({ show }) => {
  await show.begin();
  const old = await show.phone('Ann');
  await show.add('Bo');
  await show.act('room.startGame', { game: 'buzzer' });
  const { phone, number } = await claim(show, 'ann');
  const joker = await claim(show, 'Bo');
  await phone.reload();
  await expect(phone.getByRole('status')).toHaveText(number);
  const request = show.console.getByRole('region', { name: 'Request for a seat' });
  await expect(request).toContainText(`Phone ${number} says it is Ann.Their phone is still connected.`);
  await expectToFit('claim', { console: show.console });
  await expectToFit('claim', { phone }, { inEnglish: true });

  await show.keys('y');
  await expect(phone.getByRole('heading', { name: 'Ann' })).toBeVisible();
  await expect(old.getByText('This phone is no longer in the room')).toBeVisible();

  await show.keys('p');
  const listed = show.console.getByRole('group', { name: `Phone ${joker.number}` });
  await expect(listed).toBeVisible();
  await expectToFit('claim-list', { console: show.console });
  await listed.getByRole('button', { name: 'Refuse' }).click();
  await expect(joker.phone.getByText('The host did not give you that seat')).toBeVisible();
  expect((await show.view()).players).toMatchObject([{ name: 'Ann' }, { name: 'Bo', hasPhone: false }]);
});

test('the console shows that a stand-in’s person is back, and one click returns the seat', async ({ show }) => {
  await show.begin();
  await show.add('Bo');
  const phone = await show.phone('Ann');
  await show.act('room.startGame', { game: 'pig' });
  await phone.goto('about:blank');
  await show.act('room.setBot', { player: 'p2', bot: 'easy' });
  const seats = show.console.getByRole('list', { name: 'Seats' });
  await expect(seats).toContainText('Bot: easy');
  await phone.goBack();
  const handBack = seats.getByRole('listitem').first().getByRole('button', { name: 'Ann is here' });
  await expect(handBack).toBeVisible();
  await expectToFit('stand-in', { console: show.console });
  await handBack.click();
  await expect(seats).toContainText(/Connected|Poor link/);
});

test('the address of a room that does not exist says so, and asks for the code', async ({ show }) => {
  await show.begin();
  const phone = await show.open(`${show.server.remote}/play/AAAA`, 'phone');
  await expect(phone.getByText('There is no room with that code')).toBeVisible();
  await expect(phone.getByLabel('Room code')).toHaveValue('AAAA');
  await expectToFit('no-room', { phone });
  await phone.getByLabel('Room code').fill(show.code);
  await phone.getByLabel('Your name').fill('Ann');
  await phone.getByRole('button', { name: 'Join' }).tap();
  await expect(phone.getByText('You’re in!')).toBeVisible();
});
