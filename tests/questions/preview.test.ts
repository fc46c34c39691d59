import { describe, expect, onTestFinished, test } from 'vitest';
import { correctionsSchema } from '@/lib/questions/import/corrections';
import { Importer } from '@/server/library/import/importer';
import { previewIn } from '@/lib/questions/import/said';
import { english } from '../support/language';
import { previewSource } from './previewing';
import { answersOf, fixture, problem } from './support';

const LETTERED = 'Question,A,B,C,Answer';
const NUMBERED = 'Question,Option 1,Option 2,Option 3,Answer';
const RED = 'Red planet?,Venus,Mars,Pluto';

test('it says what was understood, as plain JSON', async () => {
  const preview = await previewSource(fixture('header-in-row-8.xlsx'));
  expect(preview.table).toMatchObject({
    headerRow: 8,
    roles: ['ignore', 'question', 'option', 'option', 'option', 'option', 'ignore', 'answer'],
    answerMeaning: 'numberFrom1',
  });
  expect(preview.table.rows.slice(0, 4).map(({ row }) => row)).toEqual([2, 4, 8, 9]);
  expect(preview.questions.map(({ row }) => row)).toEqual([9, 10, 11, 12]);
  expect(JSON.parse(JSON.stringify(preview))).toStrictEqual(preview);
});

describe('a file in doubt gives no question until the host has answered', () => {
  test.each([
    ['from 0 or from 1', `${LETTERED}\n${RED},2\n${RED},1`, ['Mars Venus', 'Pluto Mars']],
    ['an index', `${NUMBERED} index\n${RED},1`, ['Venus', 'Mars']],
    ['both a 0 and a 3', `${NUMBERED}\n${RED},0\n${RED},3\n${RED},1`, ['Pluto Venus', 'Venus Mars']],
    ['a JSON index', '[{"question":"Red?","options":["x","y","z"],"answer":1}]', ['x', 'y']],
    ['digits or places', `${NUMBERED}\nSides?,3,1,2,3`, ['3', '2']],
    ['sums with a slip', `${NUMBERED}\nOne?,3,1,2,1\nTwo?,3,1,2,2\nThree?,4,5,6,3`, ['1 2', '3 1 6', '1 2']],
    ['text or letters', `${LETTERED}\nBefore B?,C,A,B,A`, ['A', 'C']],
    ['two answer columns', 'Question,Answer,Correct\nWho?,Me,yes', ['Me', 'yes']],
    ['no answer column', 'Question,Reply,A,B\nRed?,B,Venus,Mars', ['Mars', 'Venus']],
    ['no header', 'Red planet?,Mars,Venus', ['Mars', 'Venus', 'Mars']],
    ['numbers with no header', `${RED},2\n${RED},3`, ['Venus Venus', 'Mars Pluto']],
    ['options under other names', `Question,Red,Green,Blue,Answer\n${RED},B`, ['Mars', 'B']],
    ['only wrong options', 'Question,Answer,Option 1,Option 2\nRed planet?,Mars,Venus,Pluto', ['Mars', '']],
    ['several right answers', `${LETTERED}\n${RED},B/C`, ['', 'Mars']],
  ])('%s', async (_, text, outcomes) => {
    const { questions, problems, query } = await previewSource(text);
    expect([questions, problems.length]).toEqual([[], 1]);
    const answered = await Promise.all(
      query.choices.map(({ corrections }) => previewSource(text, correctionsSchema.parse(corrections))),
    );
    expect(answered.map((preview) => answersOf(preview).join(' '))).toEqual(outcomes);
    expect(answered.filter((preview) => preview.query)).toEqual([]);
  });

  test('one stray 0 does not shift every other answer', async () => {
    const { questions, query } = await previewSource([NUMBERED, `${RED},0`, ...Array(20).fill(`${RED},2`)].join('\n'));
    expect([questions, query.choices.length]).toEqual([[], 2]);
  });

  test('a second question keeps the answer to the first', async () => {
    const text = `Question,Red,Green,Blue,Answer\n${RED},2`;
    const second = await previewSource(text, (await previewSource(text)).query.choices[0].corrections);
    expect(answersOf(await previewSource(text, second.query.choices[0].corrections))).toEqual(['Mars']);
  });
});

describe('corrections', () => {
  test.each([
    ['a header in other words', 'Visa\nKysymys,Vastaus\nRed planet?,Mars', { headerRow: 2 }, ['Mars']],
    [
      'no header after all',
      'Peru,Lima\nRed planet?,Mars\nBlue planet?,Earth',
      { headerRow: null },
      ['Lima', 'Mars', 'Earth'],
    ],
    ['other roles', 'Lima,Peru\nOslo,Norway', { roles: ['answer', 'question'] }, ['Lima', 'Oslo']],
    ['another meaning', `${NUMBERED}\n${RED},1`, { answerMeaning: 'numberFrom0' }, ['Mars']],
    [
      'a column left out',
      `${LETTERED}\n${RED},B`,
      { roles: ['question', 'ignore', 'option', 'option', 'answer'] },
      ['Mars'],
    ],
  ])('%s', async (_, text, corrections, answers) => {
    const preview = await previewSource(text, corrections);
    expect([answersOf(preview), preview.problems, preview.query]).toEqual([answers, [], null]);
  });

  test('keeping the first right answer takes the others off the board', async () => {
    const { questions } = await previewSource(`${LETTERED}\n${RED},B/C`, { severalRight: 'keepFirst' });
    expect(questions[0].question).toMatchObject({ options: ['Venus', 'Mars'], note: 'Also right: Pluto.' });
  });

  test.each([
    [{ sheet: 3 }, problem(null, 'no sheet 4')],
    [{ headerRow: 9 }, problem(null, 'Row 9 is empty')],
    [{ roles: ['question', 'option', 'wrong', 'ignore', 'answer'] }, problem(1, 'both options and wrong answers')],
  ])('%j is refused', async (corrections, cause) => {
    expect((await previewSource(`${LETTERED}\n${RED},B`, corrections)).problems).toEqual([cause]);
  });
});

test('a worker thread gives the same previews', async () => {
  const importer = new Importer();
  onTestFinished(() => importer.close());
  const long = `${LETTERED}\n${`${RED},2\n${RED},\n`.repeat(700)}`;
  const jobs = [[fixture('header-in-row-8.xlsx')], [long, { answerMeaning: 'numberFrom1' }], [Buffer.alloc(2 ** 25)]];
  const previews = await Promise.all(
    jobs.map((job) => importer.preview(...job).then((found) => previewIn(english, found))),
  );
  expect(previews).toEqual(await Promise.all(jobs.map((job) => previewSource(...job))));
  expect(previews.map(({ questions }) => questions.length)).toEqual([4, 700, 0]);
});
