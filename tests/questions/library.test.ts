import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { chosenQuestions, USUAL_CHOICE } from '@/lib/questions/choice';
import { loadLibrary } from '@/server/library/files';
import { withText } from './previewing';

const fixture = (name) => join(import.meta.dirname, '../fixtures/questions', name);
const expected = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));
const plain = (questions) => questions.map(({ text, answer }) => ({ text, answer }));
const pack = (...rows) => ['Question,Answer', ...rows].join('\n');
const problem = (file, row, cause) => ({ file, row, message: expect.stringContaining(cause) });

/** What a game would be played with. */
async function load(path) {
  const { packs, problems } = withText(await loadLibrary(path));
  return { questions: chosenQuestions(packs, USUAL_CHOICE, []), problems };
}

function folder(files) {
  const path = mkdtempSync(join(tmpdir(), 'showcaller-questions-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(path, name), content);
  return path;
}

test.each([
  'native-text.csv',
  'native-letter.csv',
  'short-header.csv',
  'no-header.csv',
  'quick-fire.csv',
  'excel-semicolon-1252.csv',
  'excel-unicode-text.txt',
  'title-and-numbers.csv',
  'correct-first.csv',
  'header-in-row-8.xlsx',
  'open-trivia.json',
])('%s holds the four questions', async (name) => {
  const { questions, problems } = await load(fixture(name));
  expect([plain(questions), problems]).toEqual([expected, []]);
});

test('bad rows are named by file and row, and the rest are kept', async () => {
  const { questions, problems } = await load(fixture('two-bad-rows.csv'));
  expect(plain(questions)).toEqual(expected);
  expect(problems).toEqual([problem('two-bad-rows.csv', 6, 'Mercury'), problem('two-bad-rows.csv', 7, 'missing')]);
});

test('a folder gives its question files in order, without repeats', async () => {
  const path = folder({
    'round 10.CSV': pack('Third?,3', 'FIRST?,1'),
    'round 2.tsv': 'Question\tAnswer\nSecond?\t2',
    'Round 1.csv': pack('First?,1'),
    '.hidden.csv': pack('Hidden?,x'),
    '~$more.xlsx': 'lock',
    'notes.md': pack('Note?,x'),
    'round 12.txt': 'Q: Fifth?\nA: 5',
    'round 13.gift': 'Sixth? {=6}',
    'round 11.json': JSON.stringify([{ question: 'Fourth?', answer: 4 }]),
    'more.XLS': Buffer.from('d0cf11e0a1b11ae1', 'hex'),
  });
  mkdirSync(join(path, 'old.csv'));
  const { questions, problems } = await load(path);
  expect(questions.map(({ text }) => text)).toEqual(['First?', 'Second?', 'Third?', 'Fourth?', 'Fifth?', 'Sixth?']);
  expect(problems).toEqual([
    problem('more.XLS', null, 'Save it as .xlsx or CSV'),
    problem('old.csv', null, 'cannot be read'),
  ]);
});

test('an empty folder is a problem', async () => {
  const path = folder({});
  expect(withText(await loadLibrary(path))).toEqual({
    packs: [],
    problems: [problem(basename(path), null, 'no .csv')],
  });
});

test('a missing path throws, naming it and the cause', async () => {
  const path = join(folder({}), 'gone.csv');
  await expect(loadLibrary(path)).rejects.toThrow(`Cannot read questions from ${path}: no such file or directory`);
});

test('files over the limits are refused, and one at the limit is read', async () => {
  const numbered = (length) => `${pack()}\n${Array.from({ length }, (_, n) => `${n}?,x`).join('\n')}`;
  const path = folder({
    'a.csv': Buffer.alloc(20 * 2 ** 20 + 1),
    'b.csv': numbered(50_001),
    'c.csv': numbered(50_000),
  });
  const { questions, problems } = await load(path);
  expect(problems).toEqual([problem('a.csv', null, '20 MB'), problem('b.csv', null, '50,000')]);
  expect(questions).toHaveLength(50_000);
});
