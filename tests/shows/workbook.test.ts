import { expect, test } from 'vitest';
import { games } from '@/lib/games';
import { Refusal } from '@/lib/refusal';
import { roundsOf } from '@/lib/shows/workbook';
import { previewOf, sheetsOf } from '@/server/library/import/read';
import { withText } from '../questions/previewing';
import { english, said } from '../support/language';
import { problem, workbook } from '../questions/support';

async function read(source) {
  const found = roundsOf(previewOf(await sheetsOf(source), 'rounds'), 'Tuesday', games, english);
  return found instanceof Refusal ? said(found) : withText(found);
}

/** Each round's title, and then its answers. */
const outline = ({ rounds }) =>
  rounds.map(({ title, questions }) => `${title} = ${questions.map(({ answer }) => answer).join(' ')}`);

const HEADER = ['Question', 'Answer'];
const [PERU, FIJI, MALI] = [
  ['Peru?', 'Lima'],
  ['Fiji?', 'Suva'],
  ['Mali?', 'Bamako'],
];
const csv = (...rows) => rows.map((cells) => cells.join(',')).join('\n');

test.each([
  ['sheets', workbook({ West: [HEADER, PERU, MALI], East: [HEADER, FIJI] }), ['West = Lima Bamako', 'East = Suva']],
  ['one sheet after a blank one', workbook({ Blank: [], West: [HEADER, PERU] }), ['West = Lima']],
  ['nothing but the file', workbook({ Sheet1: [HEADER, PERU, FIJI] }), ['Tuesday = Lima Suva']],
  [
    'a Round column',
    csv(['Round', ...HEADER], ['West', ...PERU], ['East', ...FIJI], [' west.', ...MALI]),
    ['West = Lima Bamako', 'East = Suva'],
  ],
  [
    'numbers',
    csv([...HEADER, 'Round no.'], [...PERU, 1], [...FIJI, 2], [...MALI, 2]),
    ['Round 1 = Lima', 'Round 2 = Suva Bamako'],
  ],
  [
    'merged cells',
    workbook({ Quiz: [['Round', ...HEADER], ['West', ...PERU], ['', ...MALI], ['East'], ['', ...FIJI]] }),
    ['West = Lima Bamako', 'East = Suva'],
  ],
  [
    'a number and a name',
    csv(['Round', 'Round name', ...HEADER], [1, 'West', ...PERU], [1, '', ...MALI], [2, 'East', ...FIJI]),
    ['Round 1: West = Lima Bamako', 'Round 2: East = Suva'],
  ],
  [
    'a merged number and a name',
    csv(['Round', 'Round title', ...HEADER], [1, 'West', ...PERU], ['', 'West', ...MALI], ['Round 1', '', ...FIJI]),
    ['Round 1: West = Lima Bamako Suva'],
  ],
  [
    'headings between the rows',
    csv(['Round 1: West'], HEADER, PERU, MALI, ['Round 2', 'East'], FIJI),
    ['Round 1: West = Lima Bamako', 'Round 2: East = Suva'],
  ],
  [
    'a column on one sheet of two',
    workbook({
      Main: [
        ['Runde', ...HEADER],
        ['A1', ...PERU],
        ['A2', ...MALI],
      ],
      Spare: [HEADER, FIJI],
    }),
    ['A1 = Lima', 'A2 = Bamako', 'Spare = Suva'],
  ],
])('rounds named by %s', async (_, source, rounds) => {
  const found = await read(source);
  expect([outline(found), found.problems]).toEqual([rounds, []]);
});

test('a round asks exactly its questions, as in the file', async () => {
  const [{ round }] = (await read(csv(HEADER, PERU, FIJI))).rounds;
  expect(round('own')).toMatchObject({
    options: { questions: 2 },
    questions: { packs: ['own'], order: 'file', categories: null, difficulties: null },
    counts: 'scores',
  });
});

test('a bad row, a repeat and a sheet that was passed over are each reported', async () => {
  const found = await read(
    workbook({ West: [HEADER, PERU, ['Chad?']], East: [HEADER, FIJI, PERU], Notes: [['Pens']] }),
  );
  expect(outline(found)).toEqual(['West = Lima', 'East = Suva']);
  expect(found.problems).toEqual([
    {
      ...problem(3, 'Sheet "West": The answer is missing'),
      sheet: 'West',
      text: 'Chad?',
      draft: { text: 'Chad?', answer: '', category: 'West' },
    },
    problem(null, 'Sheet "Notes" was passed over'),
    problem(3, 'Sheet "East": This question is also in row 2 of "West"'),
  ]);
});

const many = (count, round) =>
  csv(['Round', ...HEADER], ...Array.from({ length: count }, (_, nth) => [round(nth), `Which is ${nth}?`, `It${nth}`]));

test('a round that is longer than its game allows says so, and a long title is cut', async () => {
  const { rounds, problems } = await read(many(201, () => '🎲'.repeat(40)));
  expect([rounds[0].title, rounds[0].questions.length, rounds[0].round('own').options]).toEqual([
    `${'🎲'.repeat(29)}…`,
    201,
    { questions: 200 },
  ]);
  expect(problems).toEqual([problem(null, 'a round asks up to 200')]);
});

test.each([
  [many(101, (nth) => nth + 1), 'names 101 rounds'],
  [csv(HEADER), 'no questions'],
  [Buffer.from('%PDF-1.7'), 'CSV'],
])('a file that gives no running order is refused with the reason (%#)', async (source, why) => {
  expect(await read(source)).toMatchObject({ code: 'bad-file', message: expect.stringContaining(why) });
});
