import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { gather } from '@/app/_packs/import/gather';
import { MAX_DROPPED_FILES } from '@/lib/limits';
import { said } from '../support/language';

const BYTES = new Uint8Array([1, 2, 3]);
const at = (path, bytes = BYTES) => ({ path, file: new File([bytes], path.split('/').at(-1)) });
const zipOf = (...names) => zipSync(Object.fromEntries(names.map((name) => [name, BYTES])));

async function sorted(...dropped) {
  const { sources, media, message } = said(await gather(dropped));
  return message ?? [sources, media].map((some) => some.map(({ path }) => path));
}

test('a folder gives its sheets in order and its media, and none of its clutter', async () => {
  const names = ['round 10.csv', 'round 2.xlsx', 'a.JPG', '._a.JPG', '~$round 2.xlsx', 'README.txt', 'Thumbs.db'];
  expect(await sorted(...names.map((name) => at(`quiz/${name}`)))).toEqual([
    ['quiz/round 2.xlsx', 'quiz/round 10.csv'],
    ['quiz/a.JPG'],
  ]);
});

test('a zip is read as a folder, as a Mac or Windows makes it', async () => {
  const zip = zipOf('q.csv', 'art\\a.png', '__MACOSX/._q.csv');
  expect(await sorted(at('quiz.zip', zip))).toEqual([['quiz.zip/q.csv'], ['quiz.zip/art/a.png']]);
});

test('a Mac’s zip keeps its accents', async () => {
  const zip = Buffer.from(zipOf('Köln.png'));
  zip.writeUInt16LE(0, zip.indexOf('PK\x01\x02') + 8);
  expect(await sorted(at('a.zip', zip))).toEqual([[], ['a.zip/Köln.png']]);
});

test('a file that is dropped by itself is tried whatever its name, and so is a workbook called a zip', async () => {
  const book = zipOf('xl/workbook.xml', 'xl/media/image1.png');
  expect(await sorted(at('export.dat'), at('book.zip', book))).toEqual([['book.zip', 'export.dat'], []]);
});

test('what cannot be taken says why', async () => {
  const huge = Buffer.from(zipSync({ 'a.png': BYTES }, { level: 0 }));
  huge.writeUInt32LE(2 ** 30, huge.indexOf('PK\x01\x02') + 24);
  expect(await sorted(at('a.zip', huge))).toContain('up to 500 MB');
  expect(await sorted(at('a.zip'))).toContain('damaged');
  expect(await sorted(at('quiz/Thumbs.db'))).toContain('no questions');
  expect(await sorted(...Array(MAX_DROPPED_FILES + 1).fill(at('quiz/a.png')))).toContain('5,000 files');
});

test('a show’s file is sent to the page that opens it', async () => {
  const file = new File(['PK'], 'Gala.showcaller');
  expect(said(await gather([{ path: file.name, file }]))).toMatchObject({
    message: expect.stringContaining('Plan an evening'),
  });
});
