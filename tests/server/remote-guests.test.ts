import { expect, test } from 'vitest';
import { afterCrash, createRoom, openConsole, openDisplay, openPhone } from './support';

async function guests(count) {
  const room = await createRoom();
  const phones = [];
  for (let place = 0; place < count; place++) phones.push(await openPhone(room, await room.join(`Guest ${place}`)));
  return { room, phones, display: await openDisplay(room) };
}

const cuesOf = ({ updates }) => updates.flatMap(({ cues = [] }) => cues);

test('phones get nothing of the stage until the host puts it there, and no more once it is taken off', async () => {
  const { room, phones, display } = await guests(1);
  const [phone] = phones;
  await room.act('room.startGame', { game: 'buzzer' });
  expect(Object.keys(await phone.settled())).toEqual(['audience', 'player']);

  await room.act('room.stageOnPhones', { on: true });
  expect((await phone.settled()).audience.stageOnPhones).toBe(true);
  expect(phone.view.display).toEqual((await display.settled()).display);

  await room.act('room.stageOnPhones', { on: false });
  await phone.settled();
  phone.updates.length = 0;
  await room.act('buzzer.next');
  await phone.settled();
  expect(phone.updates.map(Object.keys)).toEqual([['audience', 'player']]);
});

test.each(['quiz', 'buzzer', 'chase', 'pig'])('in %s, a phone is shown just what the display is', async (game) => {
  const { room, phones, display } = await guests(3);
  await room.act('room.stageOnPhones', { on: true });
  const shown = async (screen) => {
    await screen.settled();
    return screen.updates.splice(0).flatMap(({ display, cues }) => (display ? { display, cues } : []));
  };
  await Promise.all([display, ...phones].map(shown));
  let view = await room.act('room.startGame', { game });
  for (let step = 0; step < 12 && view.actions[0].suggested; step++)
    view = await room.act(view.actions[0].id, view.actions[0].params);
  const onDisplay = await shown(display);
  expect(onDisplay.length).toBeGreaterThan(2);
  for (const phone of phones) expect(await shown(phone)).toEqual(onDisplay);
});

test('a guest who arrives late gets the stage as it stands, and no old cue', async () => {
  const { room, display } = await guests(1);
  await room.act('room.stageOnPhones', { on: true });
  await room.act('room.startGame', { game: 'buzzer' });
  const late = await openPhone(room, await room.join('Late'));
  expect(Object.keys(late.view).toSorted()).toEqual(['audience', 'display', 'player']);
  expect(late.view.display).toEqual((await display.settled()).display);
});

test('in a crowd, a change that only the stage shows still reaches every phone, with its cue', async () => {
  const { room, phones, display } = await guests(25);
  await room.act('room.stageOnPhones', { on: true });
  await room.act('room.testSound');
  const { revision } = await room.act('room.setLowerThird', { title: 'Ann' });
  await Promise.all(phones.map((phone) => phone.until(({ display }) => display?.revision === revision)));
  await display.settled();
  for (const phone of phones) expect(cuesOf(phone)).toEqual(cuesOf(display));
  expect(cuesOf(display)).toHaveLength(1);
});

test('guests are no displays, and leave the room’s own sound where it is', async () => {
  const room = await createRoom();
  await room.act('room.stageOnPhones', { on: true });
  await openPhone(room, await room.join('Ann'));
  expect((await openConsole(room)).view.operator).toMatchObject({ displays: 0, speakers: [], stageOnPhones: true });
});

test('the setting survives a crash', async () => {
  const room = await createRoom();
  await room.act('room.stageOnPhones', { on: true });
  expect(await (await afterCrash(room)).view()).toMatchObject({ stageOnPhones: true });
});
