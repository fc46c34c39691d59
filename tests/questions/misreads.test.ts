import { describe, expect, test } from 'vitest';
import { correctionsSchema } from '@/lib/questions/import/corrections';
import { previewSource, readCsv } from './previewing';
import { answersOf, problem } from './support';

const LETTERED = 'Question,A,B,C,Answer';
const PERU = 'Capital of Peru?';
const peru = { text: PERU, answer: 'Lima', options: ['Quito', 'Lima', 'Cusco'] };
const TRUTHS = 'Ice floats.,True,False,1\nLead floats.,True,False,0';
const SMALL = 'Question,Correct answer,Option 1,Option 2\nWheels?,2,3,4\nMoons?,1,2,3';

describe('asks, and gives no question meanwhile', () => {
  test.each([
    ['1 and 0 beside True and False', `Question,A,B,Answer\n${TRUTHS}`, ['True False', 'False True']],
    ['1 and 0 beside Yes and No', 'Question,A,B,Answer\nWet?,Yes,No,1\nDry?,Yes,No,0', ['Yes No', 'No Yes']],
    ['points with no header', `${PERU},Lima,Places,1\nWho sang Halo?,Bey,Music,2`, ['Lima Bey', 'Lima Music']],
    ['a set’s letter with no header', `${PERU},Lima,Places,B`, ['Lima', 'Places']],
    ['small numbers beside wrong answers', SMALL, ['2 1', '4 2']],
    ['the same among words', `${SMALL}\n${PERU},Lima,Quito,Cusco`, ['2 1 Lima', '4 2']],
    ['an unheaded column beside "Answers"', `Questions,Answers,\n${PERU},Lima,10`, ['Lima', 'Lima']],
    ['a first row that may be a header', `Quiz,May\n${PERU},Lima\n${PERU},Lima`, ['Lima Lima', 'May Lima Lima']],
  ])('%s', async (_, text, outcomes) => {
    const { questions, query } = await previewSource(text);
    const answered = await Promise.all(
      query.choices.map(({ corrections }) => previewSource(text, correctionsSchema.parse(corrections))),
    );
    expect([questions, answered.map((preview) => answersOf(preview).join(' '))]).toEqual([[], outcomes]);
  });

  test('naming the columns does not settle whether the options are all wrong', async () => {
    const { questions, query } = await previewSource(SMALL, { roles: ['question', 'answer', 'option', 'option'] });
    expect([questions, query.choices[0].label]).toEqual([[], 'Yes: the right answer is "2"']);
  });

  test('numbers under "Question"', async () => {
    const text = `Question,Text,Answer\n1,${PERU},Lima`;
    const { questions, query } = await previewSource(text);
    const answered = await previewSource(text, query.choices[0].corrections);
    expect([questions, answered.questions[0].question]).toEqual([[], { text: PERU, answer: 'Lima' }]);
  });

  test.each(['A,B,C', 'Answers,,', 'Answer,Answer,Answer'])('nothing is marked under %s', async (headings) => {
    const { questions, query } = await previewSource(`Question,${headings}\n${PERU},Quito,Lima,Cusco`);
    expect(questions).toEqual([]);
    expect(query.text).toContain('bold and colour are not read');
    expect(query.choices[0].label).toContain('"Quito" in row 2');
  });
});

test.each([
  ...['*Lima', 'Lima*', '**Lima**', 'Lima (correct)', '✓ Lima', 'Lima ✔️'].map((cell) => [
    'A,B,C',
    `Quito,${cell},Cusco`,
  ]),
  ['A,B,C', 'A) Quito,*B) Lima,C) Cusco'],
  ['A,B,C,Answer', 'Quito,*Lima,Cusco,B'],
  ['A,B,C,Answer', 'Quito,*Lima,Cusco,'],
  ['Answers,,', 'Quito,*Lima,Cusco'],
  ['Answers,,,Correct', 'Quito,Lima,Cusco,B'],
  ['Options,,,Answer', 'Quito,Lima,Cusco,B'],
])('under %s, %s gives Lima', (headings, cells) => {
  expect(readCsv(`Question,${headings}\n${PERU},${cells}`)).toEqual({ questions: [peru], problems: [] });
});

test.each([
  ['A,B,C,Answer', '*x,y,z,B', 'Quito,*Lima,Cusco,B', '"x" is marked as right, but the answer column gives "y"'],
  ['A,B,C', '*x,*y,z', 'Quito,*Lima,Cusco', 'Several options are marked'],
  ['A,B,C', 'x,y,z', 'Quito,*Lima,Cusco', 'No option is marked'],
])('under %s, %s is a problem', (headings, bad, good, cause) => {
  const reading = readCsv(`Question,${headings}\nWho?,${bad}\n${PERU},${good}\n${PERU},${good}`);
  expect(reading).toEqual({ questions: [peru, peru], problems: [problem(2, cause)] });
});

test.each([
  ['a mark with no header', `${PERU},Quito,*Lima,Cusco`, ['Lima']],
  ['a star in a name', `${LETTERED}\nBand?,*NSYNC,Blur,Oasis,A\n${PERU},Quito,Lima,Cusco,B`, ['*NSYNC', 'Lima']],
  ['initials', `${LETTERED}\nNarnia?,A. A. Milne,B. Potter,C. S. Lewis,C`, ['C. S. Lewis']],
  ['labelled initials', `${LETTERED}\nWho?,A. x,B. y,C. z,A\nWho?,A. x,B. y,C. C. S. Lewis,C`, ['x', 'C. S. Lewis']],
  ['statements', 'Statement,True or False\nIce floats.,TRUE\nLead floats.,0', ['TRUE', 'False']],
  ['a heading that explains 1', `Question,A,B,Answer (1 is true)\n${TRUTHS}`, ['True', 'False']],
])('%s', (_, csv, answers) => {
  const { questions, problems } = readCsv(csv);
  expect([questions.map(({ answer }) => answer), problems]).toEqual([answers, []]);
});

test.each([
  ['Round 1,Places\n1. Where?,x\nROUND 2: Music,\n2) Who?,y', ['Where?', 'Who?']],
  ['Round 27 to the nearest ten,30\nRound 1: Name a fish,Cod', ['Round 27 to the nearest ten', 'Round 1: Name a fish']],
  ['1. FC Köln play where?,x\nWho?,y', ['1. FC Köln play where?', 'Who?']],
  ['1.5 doubled?,3\n2.5 doubled?,5', ['1.5 doubled?', '2.5 doubled?']],
])('the questions in %j', (rows, texts) => {
  const { questions, problems } = readCsv(`Question,Answer\n${rows}`);
  expect([questions.map(({ text }) => text), problems]).toEqual([texts, []]);
});

test('options in one cell with nothing between them are explained', async () => {
  const { problems, query } = await previewSource(`Question,Options,Answer\n${PERU},Quito Lima,B`);
  expect([problems, query]).toEqual([[problem(1, 'give each a column of its own')], null]);
});
