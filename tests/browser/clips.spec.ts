import { clip } from '../support/media';
import { expect, test } from './support/show';

test('a clip that two questions in a row have is played for each', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  await display.keyboard.press('F2');
  const headers = { Authorization: `Bearer ${show.server.hostLink.split('#host=')[1]}` };
  const post = async (path: string, body) =>
    (await fetch(`${show.server.local}/api/${path}`, { method: 'POST', headers, body })).json();
  const media = await post('media', clip(800_000));
  const { id } = await post('packs', JSON.stringify({ name: 'Tunes' }));
  for (const text of ['Who sang this?', 'In which year?'])
    await post(`packs/${id}/questions`, JSON.stringify({ text, answer: 'Unknown', media }));
  await show.act('room.chooseQuestions', { packs: [id] });
  await show.add('Ann');
  await show.act('room.startGame', { game: 'buzzer', options: { questions: 2 } });

  const audio = display.locator('audio');
  await show.act('buzzer.next');
  await expect(audio).toHaveJSProperty('paused', false);
  await audio.evaluate((player: HTMLAudioElement) => player.pause());
  await show.act('buzzer.reveal');
  await expect(display.getByText('Nobody got it')).toBeVisible();
  await expect(audio).toHaveJSProperty('paused', true);
  await show.act('buzzer.next');
  await expect(audio).toHaveJSProperty('paused', false);
});
