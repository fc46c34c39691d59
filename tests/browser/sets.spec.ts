import { games } from '../../lib/games';
import { expect, test } from './support/show';

const TONES = ['team', 'rival', 'gold', 'good', 'house', 'pink'];

/** Runs in the page. The luminance that all but a hundredth of a picture is below. */
async function brightest(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const luminances = Float32Array.from({ length: data.length / 4 }, (_, pixel) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => sum + weight * linear(data[4 * pixel + channel]), 0),
  );
  return luminances.sort()[Math.floor(0.99 * luminances.length)];
}

// axe cannot judge text that stands on a drawing.
test('each game has a set of its own, which is dark enough for text in every light', async ({ show }) => {
  await show.begin();
  await show.add('Ann', 'Bo', 'Cy');
  const display = await show.display({ viewport: { width: 640, height: 360 } });
  const set = display.locator('.stage-set').first();
  const style = '.stage * { visibility: hidden } .stage-set, .stage-backdrop * { visibility: visible }';
  for (const id of ['house', ...games.map(({ id }) => id)]) {
    if (id !== 'house') await show.act('room.startGame', { game: id });
    await expect(set).toContainClass(`set-${id}`);
    for (const tone of TONES) {
      await set.evaluate((set, tone) => (set.className = set.className.replace(/tone-\w+/, `tone-${tone}`)), tone);
      const png = await display.screenshot({ style, clip: { x: 32, y: 18, width: 576, height: 324 } });
      const behind = await display.evaluate(brightest, png.toString('base64'));
      // The stage's text is all large, and the darkest of it is the rival's red, with a luminance of 0.356.
      expect.soft((0.356 + 0.05) / (behind + 0.05), `${id} in ${tone}`).toBeGreaterThan(3);
    }
    if (id !== 'house') await show.act('room.endGame');
  }
});
