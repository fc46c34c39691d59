import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { test, expect } from 'playwright/test';
import { games } from '../../lib/games';

const GAMES = games.map(({ id }) => id);

const ENTRY = `
  import { Master } from '@/app/_client/sound/master';
  import { MusicLoop, RecordingLoop } from '@/app/_client/sound/music-loop';
  import { effectOf, recordingOf } from '@/app/_client/sound/recording';
  import { DEFAULT_BRANDING } from '@/lib/room/stage/state';
  import { roomScore } from '@/app/_client/sound/room-score';
  import { Soundboard } from '@/app/_client/sound/soundboard';
  ${GAMES.map((game) => `import { ${game}Score } from '@/app/_games/${game}/sound';`).join('')}

  const scores = Object.entries({ roomScore, ${GAMES.map((game) => `${game}Score`).join()} });
  const gather = (kind) =>
    Object.fromEntries(
      scores.flatMap(([owner, score]) => Object.entries(score[kind]).map(([name, sound]) => [owner.replace('Score', '.') + name, sound])),
    );
  const [effects, music] = [gather('effects'), gather('music')];
  window.sound = { Master, MusicLoop, RecordingLoop, Soundboard, effectOf, recordingOf, effects, music, usual: DEFAULT_BRANDING.volumes };
`;

/** Where the master's soft ceiling begins. A cue that reaches it alone would be distorted. */
const CEILING = 0.9;

let script;

test.beforeAll(async () => {
  const root = fileURLToPath(new URL('../..', import.meta.url));
  const stdin = { contents: ENTRY, resolveDir: root };
  script = (await build({ stdin, absWorkingDir: root, bundle: true, write: false })).outputFiles[0].text;
});

test.beforeEach(({ page }) => page.addScriptTag({ content: script }));

/** Runs in the page. Gives the peak, the loudest 0.2 s as RMS in dB, and the second at which the sound died away. */
async function render({ cues = [], track = '', seconds, volumes = window.sound.usual, file = 0, left = 0 }) {
  const { Master, MusicLoop, RecordingLoop, effectOf, recordingOf, effects, music } = window.sound;
  const rate = 24000; // Half the work of 48 kHz, and above every filter's cutoff but the cymbal's.
  const start = 0.25; // A new compressor takes a moment to open.
  const context = new OfflineAudioContext(2, (start + seconds) * rate, rate);
  const master = new Master(context);
  if (cues.length > 0) {
    const { input } = master.openBus('effects', volumes.effects);
    for (const cue of cues) effects[cue](input, start);
  }
  if (file) {
    // A square wave of this height, as a cue and, beside other cues, as the music and a question's clip as well.
    const buffer = context.createBuffer(1, rate, rate);
    buffer.copyToChannel(
      Float32Array.from({ length: rate }, (_, index) => (index % 80 < 40 ? file : -file)),
      0,
    );
    effectOf(recordingOf(buffer))(master.openBus('effects', volumes.effects).input, start);
    if (cues.length > 0) {
      new RecordingLoop(master.openBus('music', volumes.music).input, recordingOf(buffer));
      const clip = new AudioBufferSourceNode(context, { buffer, loop: true });
      clip.connect(master.openBus('clips', volumes.clips).input);
      clip.start();
    }
  }
  if (left) {
    const loop = new MusicLoop(master.openBus('music', volumes.music).input, music[track]);
    loop.setDeadline({ at: left, length: 120 });
  } else if (track) {
    const { barLength, playBar } = music[track];
    const { input } = master.openBus('music', volumes.music);
    // By bar 16 every layer has come in.
    for (let bar = 0; bar * barLength < seconds; bar++) playBar(input, start + bar * barLength, 16 + bar);
  }
  const buffer = await context.startRendering();
  const [one, other] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const span = 0.2 * rate;
  let [peak, energy, most, last] = [0, 0, 0, 0];
  for (let index = 0; index < one.length; index++) {
    const size = Math.max(Math.abs(one[index]), Math.abs(other[index]));
    peak = Math.max(peak, size);
    energy += one[index] ** 2 - (index < span ? 0 : one[index - span] ** 2);
    most = Math.max(most, energy);
    if (size > 0.003) last = index;
  }
  return { peak, loudness: 10 * Math.log10(most / span), end: last / rate - start };
}

const namesOf = (page, kind) => page.evaluate((kind) => Object.keys(window.sound[kind]), kind);

test('every effect is audible, clean and over in time, and every track lies beneath them all', async ({ page }) => {
  const long = /\.(chaserReveal|chaseBegins|home|caught|teamWins|chaserWins|wipe|win|titles|podium|applause|drumRoll)$/;
  const frequent = /\.(cash|pass|teamStep|chaserStep|sat|tick|changed)$/;
  let quietest = 0;
  for (const cue of await namesOf(page, 'effects')) {
    const limit = long.test(cue) ? 7.5 : frequent.test(cue) ? 1.25 : 2.75; // Seconds, with the reverb.
    const { peak, loudness, end } = await page.evaluate(render, { cues: [cue], seconds: limit + 0.5 });
    expect.soft(loudness, `${cue} is audible`).toBeGreaterThan(-23);
    expect.soft(peak, `${cue} is clean`).toBeLessThan(CEILING);
    expect.soft(end, `${cue} ends`).toBeLessThan(limit);
    quietest = Math.min(quietest, loudness);
  }
  for (const track of await namesOf(page, 'music')) {
    const { loudness, end } = await page.evaluate(render, { track, seconds: 7 });
    expect.soft(loudness, `${track} is audible`).toBeGreaterThan(-35);
    expect.soft(loudness, `${track} is quieter than any effect`).toBeLessThan(quietest - 3);
    expect.soft(end, `${track} keeps going`).toBeGreaterThan(6.9);
  }
});

test('at full volume, a game’s effects, its music and a host’s files all at once do not clip', async ({ page }) => {
  const cues = (await namesOf(page, 'effects')).filter((name) => name.startsWith('chase.'));
  const volumes = { music: 100, effects: 100, clips: 100 };
  const { peak } = await page.evaluate(render, { cues, track: 'chase.finalChaser', file: 1, volumes, seconds: 4 });
  expect(peak).toBeGreaterThan(0.5);
  expect(peak).toBeLessThan(1);
});

test('a host’s file is brought to the level of the built-in cues, and half volume is 12 dB less', async ({ page }) => {
  const builtIn = await page.evaluate(render, { cues: ['room.buzz1'], seconds: 1 });
  for (const file of [1, 0.03]) {
    const { peak, loudness } = await page.evaluate(render, { file, seconds: 1 });
    expect(Math.abs(loudness - builtIn.loudness)).toBeLessThan(6);
    expect(peak).toBeLessThan(CEILING);
  }
  const half = await page.evaluate(render, { cues: ['room.buzz1'], volumes: { effects: 50 }, seconds: 1 });
  expect(builtIn.loudness - half.loudness).toBeCloseTo(12, 0);
});

test('music is louder in a clock’s last seconds than with a minute to go', async ({ page }) => {
  const withLeft = (left) => page.evaluate(render, { track: 'chase.cashBuilder', left, seconds: 2 });
  expect((await withLeft(3)).loudness - (await withLeft(60)).loudness).toBeGreaterThan(3);
});

test('no bar of any track holds a mistyped note', async ({ page }) => {
  const scheduled = page.evaluate(() => {
    for (const track of Object.values(window.sound.music)) {
      const out = new GainNode(new OfflineAudioContext(1, 1, 24000));
      for (let bar = 8; bar < 24; bar++) track.playBar(out, 0, bar);
    }
  });
  await expect(scheduled).resolves.toBeUndefined();
});

test('the soundboard drops effects while off or locked, and holds music until it is unlocked', async ({ page }) => {
  await page.mouse.click(1, 1);
  const heard = await page.evaluate(async () => {
    const heard = [];
    const board = new window.sound.Soundboard();
    const track = { barLength: 600, playBar: (out, at, bar) => heard.push(`bar ${bar}`) };
    let context;
    const play = (name) =>
      board.play((out) => {
        context = out.context;
        heard.push(name);
      });
    board.setMix({ effects: 100, music: 100, clips: 100 });
    await board.unlock();
    play('on');
    board.setMix({ effects: 0, music: 100, clips: 100 });
    play('off');
    board.setMix({ effects: 100, music: 100, clips: 100 });
    play('on again');
    await context.suspend();
    play('locked');
    board.setMusic(track);
    heard.push('unlocking');
    await board.unlock();
    board.setMusic(track);
    board.close();
    play('closed');
    return heard;
  });
  expect(heard).toEqual(['on', 'on again', 'unlocking', 'bar 0']);
});

test('music skips the bars it missed in a stall', async ({ page }) => {
  await page.clock.install();
  await page.evaluate(() => {
    const context = new OfflineAudioContext(1, 1, 24000);
    Object.assign(window, { audioTime: 0, bars: [] });
    Object.defineProperty(context, 'currentTime', { get: () => window.audioTime });
    new window.sound.MusicLoop(context.destination, { barLength: 2, playBar: (out, at, bar) => window.bars.push(bar) });
    window.audioTime = 21;
  });
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => window.bars)).toEqual([0, 1, 11]);
});
