import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { test, expect } from 'playwright/test';
import { games } from '../../lib/games';

const GAMES = games.map(({ id }) => id);

const ENTRY = `
  import { Master } from '@/app/_client/sound/master';
  import { MusicLoop, RecordingLoop } from '@/app/_client/sound/music-loop';
  import { voicing } from '@/app/_client/sound/voicing';
  import { effectOf, recordingOf } from '@/app/_client/sound/recording';
  import { DEFAULT_BRANDING } from '@/lib/room/stage/state';
  import { roomScore } from '@/app/_client/sound/room-score';
  import { Soundboard } from '@/app/_client/sound/soundboard';
  import { meter, RATE } from '@/tests/browser/support/loudness';
  ${GAMES.map((game) => `import { ${game}Score } from '@/app/_games/${game}/sound';`).join('')}

  const scores = Object.entries({ roomScore, ${GAMES.map((game) => `${game}Score`).join()} });
  const gather = (kind) =>
    Object.fromEntries(
      scores.flatMap(([owner, score]) => Object.entries(score[kind]).map(([name, sound]) => [owner.replace('Score', '.') + name, sound])),
    );
  const [effects, music] = [gather('effects'), gather('music')];
  window.sound = { meter, RATE, voicing, Master, MusicLoop, RecordingLoop, Soundboard, effectOf, recordingOf, effects, music, usual: DEFAULT_BRANDING.volumes };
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
  const { Master, MusicLoop, RecordingLoop, voicing, effectOf, recordingOf, effects, music } = window.sound;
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
    const input = voicing(master.openBus('music', volumes.music).input, music[track]);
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

/** Runs in the page. Meters four bars of a track at the usual volume, with every layer in. */
async function meterBed(name) {
  const { Master, voicing, music, usual, meter, RATE } = window.sound;
  const track = music[name];
  const context = new OfflineAudioContext(2, Math.round((0.25 + 4 * track.barLength) * RATE), RATE);
  const input = voicing(new Master(context).openBus('music', usual.music).input, track);
  for (let bar = 0; bar < 4; bar++) track.playBar(input, 0.25 + bar * track.barLength, 16 + bar);
  const buffer = await context.startRendering();
  return meter([buffer.getChannelData(0), buffer.getChannelData(1)]);
}

/** Runs in the page. How many dB a cue stands above a track that is playing, in the cue's loudest 0.2 s. */
async function marginOf({ cue, track }) {
  const { Master, voicing, effects, music, usual } = window.sound;
  const [rate, span] = [24000, 4800];
  async function mix(withMusic) {
    const context = new OfflineAudioContext(1, 2.5 * rate, rate);
    const master = new Master(context);
    effects[cue](master.openBus('effects', usual.effects).input, 0.25);
    const input = voicing(master.openBus('music', withMusic ? usual.music : 0).input, music[track]);
    for (const bar of [0, 1]) music[track].playBar(input, 0.25 + bar * music[track].barLength, 16 + bar);
    return (await context.startRendering()).getChannelData(0);
  }
  const [alone, together] = [await mix(false), await mix(true)];
  const under = together.map((sample, index) => sample - alone[index]);
  const energy = (samples, from) => samples.subarray(from, from + span).reduce((sum, one) => sum + one ** 2, 0);
  const starts = Array.from({ length: 100 }, (_, step) => (step * span) / 10);
  const loudest = starts.reduce((best, from) => (energy(alone, from) > energy(alone, best) ? from : best));
  return 10 * Math.log10(energy(alone, loudest) / energy(under, loudest));
}

const namesOf = (page, kind) => page.evaluate((kind) => Object.keys(window.sound[kind]), kind);

test('every effect is audible, clean and over in time, and every track lies beneath them all', async ({ page }) => {
  const long = /\.(chaserReveal|chaseBegins|home|caught|teamWins|chaserWins|wipe|win|titles|podium|applause|drumRoll)$/;
  const frequent = /\.(cash|pass|teamStep|chaserStep|sat|tick|changed)$/;
  const levels = { effects: [], music: [] };
  for (const cue of await namesOf(page, 'effects')) {
    const limit = long.test(cue) ? 7.5 : frequent.test(cue) ? 1.25 : 2.75; // Seconds, with the reverb.
    const { peak, loudness, end } = await page.evaluate(render, { cues: [cue], seconds: limit + 0.5 });
    expect.soft(loudness, `${cue} is audible`).toBeGreaterThan(-23);
    expect.soft(peak, `${cue} is clean`).toBeLessThan(CEILING);
    expect.soft(end, `${cue} ends`).toBeLessThan(limit);
    levels.effects.push({ name: cue, loudness });
  }
  for (const track of await namesOf(page, 'music')) {
    const { peak, loudness, end } = await page.evaluate(render, { track, volumes: { music: 100 }, seconds: 7 });
    expect.soft(peak, `${track} is clean at full volume`).toBeLessThan(CEILING);
    expect.soft(end, `${track} keeps going`).toBeGreaterThan(6.9);
    levels.music.push({ name: track, loudness });
  }
  const rising = (sounds) => sounds.toSorted((a, b) => a.loudness - b.loudness).map(({ name }) => name);
  for (const cue of rising(levels.effects).slice(0, 5)) {
    for (const track of rising(levels.music).slice(-2))
      expect.soft(await page.evaluate(marginOf, { cue, track }), `${cue} stands out of ${track}`).toBeGreaterThan(3);
  }
});

test('the beds carry on a laptop’s speakers, and leave room for the host', async ({ page }) => {
  const readings = {};
  for (const track of await namesOf(page, 'music')) {
    const { lufs, onLaptop, high, low } = await page.evaluate(meterBed, track);
    expect.soft(lufs, `${track}: LUFS`).toBeLessThan(-20);
    expect.soft(lufs, `${track}: LUFS`).toBeGreaterThan(-24);
    expect.soft(onLaptop, `${track}: LUFS above 200 Hz`).toBeGreaterThan(-25);
    expect.soft(high, `${track}: percent above 4 kHz`).toBeGreaterThan(2);
    expect.soft(high, `${track}: percent above 4 kHz`).toBeLessThan(10);
    expect.soft(low, `${track}: percent below 200 Hz`).toBeLessThan(30);
    readings[track] = [lufs, onLaptop, high, low].map((figure) => figure.toFixed(1)).join(' ');
  }
  console.log('LUFS, LUFS above 200 Hz, percent above 4 kHz, percent below 200 Hz', readings);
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
