// Times imports through the real server, from the upload to the saved pack, while a show is played in another room.
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_MEDIA_BYTES } from '@/lib/limits';
import { clip } from '../tests/support/media';
import { FILES } from './question-files';
import { startServer } from './server';

const RUNS = 3;
const PRESS_EVERY = 20;

const server = await startServer();

async function openRoom() {
  const room = (await (await server.call('POST', '/rooms')).json()) as { code: string; operatorKey: string };
  async function act(action: string, params = {}) {
    const response = await server.call('POST', `/rooms/${room.code}/actions/${action}`, params, room.operatorKey);
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return '';
  }
  for (const name of ['North', 'South']) await act('room.addPlayer', { name });
  return act;
}

const show = await openRoom();
await show('room.startGame', { game: 'chase' });

/** `press` is the longest that the show waited for an answer meanwhile. */
async function measure(work: () => Promise<string>) {
  const run = { time: 0, press: 0, result: '' };
  const start = performance.now();
  const working = work().then((result) => Object.assign(run, { result, time: performance.now() - start }));
  for (let presses = 0; run.time === 0; presses++) {
    const sent = performance.now();
    await show(presses % 2 ? 'chase.removeCash' : 'chase.addCash');
    run.press = Math.max(run.press, performance.now() - sent);
    await Promise.race([working, sleep(PRESS_EVERY)]);
  }
  return run;
}

async function report(name: string, work: (run: number) => Promise<string>, tidy?: () => Promise<unknown>) {
  const runs: Awaited<ReturnType<typeof measure>>[] = [];
  while (runs.length < RUNS) {
    await tidy?.();
    runs.push(await measure(() => work(runs.length)));
  }
  const median = runs.map(({ time }) => time).sort((a, b) => a - b)[(RUNS - 1) / 2] ?? 0;
  const figures = [median, runs[0]?.time ?? 0, Math.max(...runs.map(({ press }) => press))].map((figure) =>
    figure.toFixed(0).padStart(8),
  );
  console.log(`${name.padEnd(28)}${figures.join('')}  ${runs[0]?.result}`);
}

let pack: string | undefined;
const dropPack = async () => pack && server.call('DELETE', `/packs/${pack}`);

async function importFile(bytes: Buffer | undefined) {
  const response = await server.call('POST', '/packs/import?name=Bench', bytes);
  const made = (await response.json()) as { id?: string; threeOption?: number; error?: { message: string } };
  pack = made.id;
  return made.error?.message.split('. ')[0] ?? `${made.threeOption} questions`;
}

const sizeOf = async (response: Promise<Response>) => `${(await (await response).arrayBuffer()).byteLength} bytes back`;

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Milliseconds, over ${RUNS} runs.\n`);
console.log(`${''.padEnd(28)}  Median   First   Press (the show’s slowest)`);
// As opening the packs page does.
await server.call('GET', '/packs');
await report('Nothing, for a second', () => sleep(1000, ''));
for (const [name, make] of FILES) {
  const files = Array.from({ length: RUNS }, make);
  // Making them blocks this process, which then has to notice that its idle connections were closed.
  await sleep(100);
  await report(
    `${name} (${((files[0]?.length ?? 0) / 2 ** 20).toFixed(1)} MB)`,
    (run) => importFile(files[run]),
    dropPack,
  );
  if (name !== 'csv, 50000') continue;
  await report('  search', () => sizeOf(server.call('GET', '/packs/search?words=cafe+49999')));
  await report('  export', () => sizeOf(server.call('GET', `/packs/${pack}/csv`)));
  await report('  edit', () =>
    sizeOf(server.call('PUT', `/packs/${pack}/questions/7`, { text: 'Who?', answer: 'Me' })),
  );
  await report('  choose, and start a game', async () => {
    const act = await openRoom();
    await act('room.chooseQuestions', { packs: [pack] });
    return act('room.startGame', { game: 'chase' });
  });
}
const clips = Array.from({ length: RUNS }, (_, run) => clip(MAX_MEDIA_BYTES - run));
await report('A 10 MB clip', (run) => sizeOf(server.call('POST', '/media', clips[run])));
await server.stop();
