// Times the import as the server runs it: from bytes to a preview, on a worker thread that starts afresh each time.
import { cpus } from 'node:os';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { utils, write } from '@e965/xlsx';
import Papa from 'papaparse';

// The bundle's worker is what a host runs. One started from source spends its time compiling.
const { Importer } = await bundled();

async function bundled(): Promise<typeof import('@/server/import/importer')> {
  const { build } = await import('esbuild');
  const outdir = 'dist/bench';
  const entryPoints = { importer: 'server/import/importer.ts', 'import-worker': 'server/import/worker.ts' };
  await build({ entryPoints, outdir, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
  return (await import(new URL(`../${outdir}/importer.js`, import.meta.url).href)) as never;
}

const RUNS = 3;

function grid(count: number, padding = ''): string[][] {
  const rows = Array.from({ length: count }, (_, n) => [
    `In chapter ${n}, which café does the detective visit first${padding}?`,
    ...['The Anchor', 'The Bell', 'The Crown'].map((name) => `${name} ${n % 97}`),
    'ABC'.charAt(n % 3),
  ]);
  return [['Question', 'A', 'B', 'C', 'Answer'], ...rows];
}

const csv = (rows: string[][]) => Buffer.from(Papa.unparse(rows));

function json([, ...rows]: string[][]): Buffer {
  const results = rows.map(([question, right, ...wrong]) => ({
    question,
    correct_answer: right,
    incorrect_answers: wrong.slice(0, 2),
  }));
  return Buffer.from(JSON.stringify({ results }));
}

function xlsx(rows: string[][]): Buffer {
  const book = utils.book_new(utils.aoa_to_sheet(rows, { dense: true }));
  return write(book, { type: 'buffer', compression: true, bookSST: true }) as Buffer;
}

const CASES: [string, () => Buffer][] = [
  ...Object.entries({ csv, json, xlsx }).flatMap(([kind, save]) =>
    [5000, 50_000].map((count): [string, () => Buffer] => [`${kind}, ${count}`, () => save(grid(count))]),
  ),
  ['csv, 50001 long', () => csv(grid(50_001, ' again'.repeat(47)))],
  ['csv, 180000', () => csv(grid(180_000))],
  ['csv, 200000', () => csv(grid(200_000))],
  ['json, 50001', () => json(grid(50_001))],
  ['xlsx, 50001', () => xlsx(grid(50_001))],
  ['xlsx, 60000', () => xlsx(grid(60_000))],
  ['xlsx, 100000', () => xlsx(grid(100_000))],
];

const importer = new Importer();

async function measure(bytes: Buffer) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const { questions, problems } = await importer.preview(bytes);
  const time = performance.now() - start;
  const { user, system } = process.cpuUsage(usage);
  delay.disable();
  return {
    time,
    processor: (user + system) / 1000,
    stall: delay.max / 1e6,
    result: problems[0]?.message.split('. ')[0] ?? `${questions.length} questions`,
  };
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. The median of ${RUNS} runs.\n`);
console.log('Times are in ms. CPU adds up all threads, and Stall is the longest wait of the main one.\n');
console.log(`${'File'.padEnd(15)}${['MB', 'Time', 'CPU', 'Stall'].map((name) => name.padStart(8)).join('')}`);
for (const [name, make] of CASES) {
  const bytes = make();
  const runs: Awaited<ReturnType<typeof measure>>[] = [];
  while (runs.length < RUNS) runs.push(await measure(bytes));
  const median = (key: 'time' | 'processor' | 'stall') =>
    runs.map((run) => run[key]).sort((a, b) => a - b)[(RUNS - 1) / 2] ?? 0;
  const figures = [
    (bytes.length / 2 ** 20).toFixed(1),
    ...(['time', 'processor', 'stall'] as const).map((key) => median(key).toFixed(0)),
  ];
  console.log(`${name.padEnd(15)}${figures.map((figure) => figure.padStart(8)).join('')}  ${runs[0]?.result}`);
}
