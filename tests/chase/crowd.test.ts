import { expect, test } from 'vitest';
import { createRoom, openDisplay, openPhone } from '../server/support';

const CROWD = 500;

test('500 phones vote at once: every vote counts, and each costs one message to one phone', async () => {
  const room = await createRoom({});
  for (const name of ['Jo', 'Al']) await room.act('room.addPlayer', { name });
  await room.act('room.startGame', { game: 'chase', options: { startAt: { round: 'headToHead' } } });
  const phones = [];
  while (phones.length < CROWD) {
    const joined = await Promise.all(Array.from({ length: 50 }, (_, n) => room.join(`Fan ${phones.length + n}`)));
    phones.push(...(await Promise.all(joined.map((player) => openPhone(room, player)))));
  }
  const display = await openDisplay(room);
  await room.act('chase.takeOffer', { offer: 'middle' });
  await room.act('chase.showNext');
  const { moment, game } = await room.act('chase.showNext');

  /** How many updates each phone has had since it was last asked. */
  async function heard() {
    await Promise.all(phones.map((phone) => phone.settled()));
    return new Set(phones.map(({ updates }) => updates.splice(0).length));
  }
  await heard();

  // In waves, so that the votes fall in many batches.
  const letterOf = (place: number) => 'AABBBBBCCC'[place % 10];
  for (let from = 0; from < CROWD; from += 50) {
    const wave = phones.slice(from, from + 50);
    const acks = await Promise.all(
      wave.map((phone, n) => phone.send('chase.vote', { letter: letterOf(n) }, { moment })),
    );
    expect(acks.filter(({ ok }) => !ok)).toEqual([]);
  }
  expect(await heard()).toEqual(new Set([1]));
  expect((await display.settled()).display.game.audience).toMatchObject({ votes: CROWD, split: null });

  for (const side of ['contestant', 'chaser']) await room.act('chase.lockInFor', { side });
  await room.act('chase.revealContestant', { letter: 'A' });
  await heard();
  await room.act('chase.revealCorrect');
  expect(await heard()).toEqual(new Set([1]));
  expect((await display.settled()).display.game.audience.split).toEqual({ A: 100, B: 250, C: 150 });
  expect(phones.map(({ view }) => view.player.game.tally.right)).toEqual(
    phones.map((_, place) => Number(letterOf(place) === game.secrets.turn.correct)),
  );
}, 120_000);
