import { join } from 'node:path';
import type { Locator, Page } from 'playwright/test';
import { picture, recorded } from '../support/media';
import { expectToFit, photograph } from './support/layout';
import { post } from './support/quiz';
import { Server } from './support/server';
import { expect, test } from './support/show';

const button = (within: Page | Locator, name: string | RegExp) => within.getByRole('button', { name });
const timeOf = (player: Locator) => player.evaluate((one: HTMLMediaElement) => one.currentTime);

const monday = test.extend<{ laptop: Server }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async laptop({}, run) {
    const server = new Server();
    await server.start();
    await run(server);
    await server.remove();
    expect(server.errors).toBe('');
  },
});

monday(
  'a show with a picture, a sound and a video goes to another laptop in a file, and plays there',
  async ({ show, laptop }) => {
    const send = (path: string, body: object) => post({ server: laptop }, path, body);
    const { id: pack } = await send('packs', { name: 'Sights and sounds' });
    const ask = (text: string, media?: object) => send(`packs/${pack}/questions`, { text, answer: 'Bars', media });
    await ask('What is this?', await send('media', picture(900, 600)));
    await ask('Who is this?', await send('media', recorded('tone.opus')));
    await ask('What happens next?');
    const round = {
      game: 'quiz',
      title: 'Look and listen',
      options: { questions: 3 },
      questions: { packs: [pack], order: 'file' },
    };
    await send('shows', { name: 'Gala', items: [round] });

    const host = await show.open(laptop.hostLink, 'console');
    await expect(host.getByRole('link', { name: 'Plan an evening' })).toBeVisible();
    await host.goto(`${laptop.local}/packs`);
    await button(host, 'Sights and sounds').click();
    await button(host, 'Edit: What happens next?').click();
    const editor = host.getByRole('dialog');
    await editor
      .locator('input[type=file]')
      .setInputFiles({ name: 'bars.webm', mimeType: 'video/webm', buffer: recorded('video.webm') });
    await editor.getByLabel('Start at').fill('1:02');
    await expect(editor.getByRole('alert')).toHaveText('The clip is only 0:06 long.');
    await editor.getByLabel('Start at').fill('2');
    await editor.getByLabel('End at').fill('0:05');
    // A video makes the editor scroll, and a refusal must not be left below the fold.
    const text = editor.getByRole('textbox', { name: 'Question', exact: true });
    await text.fill(' ');
    await button(editor, 'Save').click();
    await expect(editor.getByRole('alert')).toBeInViewport({ ratio: 1 });
    await text.fill('What happens next?');
    await photograph(host, 'media-editor');
    await button(editor, 'Save').click();
    await expect(editor).toBeHidden();

    await host.goto(`${laptop.local}/shows`);
    const downloading = host.waitForEvent('download');
    await button(host, 'Save as a file').click();
    const download = await downloading;
    const file = join(show.server.folder, download.suggestedFilename());
    await download.saveAs(file);
    await photograph(host, 'media-shows');
    await host.close();

    await show.server.start();
    const desk = await show.open(show.server.hostLink, 'console');
    await desk.getByRole('link', { name: 'Plan an evening' }).click();
    await desk.getByLabel('Show’s file').setInputFiles(file);
    await desk.waitForURL(/\/shows\/.+/);
    await photograph(desk, 'media-show');
    await button(desk, 'Create a room').click();
    await show.takeOver(desk);

    await button(desk, 'Check before the show').click();
    const faults = desk
      .getByRole('dialog')
      .getByRole('listitem')
      .filter({ has: desk.getByRole('img', { name: 'Not ready' }) });
    await expect(desk.getByText('No picture or clip is missing.')).toBeVisible();
    await expect(faults).toHaveText([/No display is open/, /No screen has the sound/]);
    await photograph(desk, 'media-check');
    const display = await show.display();
    await display.keyboard.press('F2');
    const phone = await show.phone('Ann');
    await expect(faults).toHaveCount(0);
    await show.keys('Escape');
    const overlay = await show.open(`${show.server.local}/overlay/${show.code}`, 'display');

    const reach = async (number: number) => {
      while ((await show.act('quiz.next')).game.card?.number !== number);
    };
    await show.act('room.nextItem');
    await reach(1);
    await expect(display.getByAltText('The question’s picture')).toHaveJSProperty('naturalWidth', 900);
    await reach(2);
    await expect(display.locator('audio')).toHaveJSProperty('ended', true);

    const fetched: string[] = [];
    for (const page of [desk, phone]) page.on('request', (request) => fetched.push(request.url()));
    await reach(3);
    const [video, streamed] = [display, overlay].map((page) =>
      page.getByRole('img', { name: 'The question’s video' }).locator('video'),
    );
    for (const one of [video, streamed]) await expect(one).toHaveJSProperty('videoWidth', 320);
    await expect(video).toHaveJSProperty('muted', false);
    await expect(streamed).toHaveJSProperty('muted', true);
    // It has played from its start to its end, and stopped there.
    await expect.poll(() => timeOf(video)).toBeGreaterThanOrEqual(5);
    await expect(video).toHaveJSProperty('paused', true);
    expect(await video.evaluate((one: HTMLVideoElement) => [one.played.start(0), one.ended])).toEqual([2, false]);
    await expectToFit('media-video', { display, overlay, console: desk });

    await show.keys('Shift+P', 'Shift+K');
    await expect(button(desk, /Play on$/)).toBeVisible();
    for (const one of [video, streamed]) {
      await expect.poll(() => timeOf(one)).toBeLessThan(5);
      await expect(one).toHaveJSProperty('paused', true);
    }
    await button(desk, /Play on$/).click();
    await expect.poll(() => timeOf(video)).toBeGreaterThanOrEqual(5);
    const { id } = (await show.view()).game.media;
    expect(fetched.filter((url) => url.includes(id))).toEqual([]);
  },
);
