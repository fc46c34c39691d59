import { describe, expect, test } from 'vitest';
import { readCsv, readSource } from './previewing';
import { expected, fixture, plain, problem } from './support';

const NUMBERED = 'Question,Option 1,Option 2,Option 3,Correct answer';
const LETTERED = 'Question,A,B,C,Answer';
const OPTIONS = ['Venus', 'Mars', 'Pluto'];
const RED = 'Red planet?,Venus,Mars,Pluto';
const HOT = 'Hottest planet?,Venus,Mars,Pluto';
const COLD = 'Coldest?,Venus,Mars,Pluto';
const SIDES = 'Sides of a triangle?,3,1,2';

describe('the answers', () => {
  test.each([
    ['numbered from 0', [NUMBERED, `${RED},1`, `${HOT},0`, `${SIDES},0`], ['Mars', 'Venus', '3']],
    ['numbered from 1', [LETTERED, `${RED},2`, `${COLD},3`, `${SIDES},1`], ['Mars', 'Pluto', '3']],
    ['numbered as their headings are', [NUMBERED, `${RED},2`, `${SIDES},1`], ['Mars', '3']],
    ['numbered as headings from 0 are', ['Question,Option 0,Option 1,Option 2,Answer', `${RED},1`], ['Mars']],
    ['numbered as their heading says', [`${LETTERED} (from 0)`, `${RED},1`], ['Mars']],
    ['written as decimals', [NUMBERED, `${RED},2.0`], ['Mars']],
    ['settled above a repeated header', [LETTERED, `${COLD},3`, LETTERED, `${SIDES},1`], ['Pluto', '3']],
    ['of sums', [NUMBERED, 'Two and one?,3,1,2,3', 'Six and six?,11,12,13,12'], ['3', '12']],
    ['with their labels', [LETTERED, `${RED},B) Mars`, `${HOT},A. Venus`], ['Mars', 'Venus']],
    [
      'true or false',
      ['Question,A,B,Answer', 'Ice floats.,True,False,TRUE', 'Lead floats.,True,False,F'],
      ['True', 'False'],
    ],
    ['all of these', [LETTERED, 'Planets?,Venus,Mars,All of these,C'], ['All of these']],
  ])('%s', (_, lines, answers) => {
    const { questions, problems } = readCsv(lines.join('\n'));
    expect([questions.map(({ answer }) => answer), problems]).toEqual([answers, []]);
  });

  test.each([
    ['"1,3"', '2', 'several right answers ("Venus", "Pluto")'],
    ['A and C', 'B', 'several right answers ("Venus", "Pluto")'],
    ['4', '3', 'go from 1 to 3'],
    ['B', '3', 'not one of the options'],
  ])('%s among answers such as %s is reported', (odd, usual, cause) => {
    const lines = [NUMBERED, `${HOT},${odd}`, ...Array(3).fill(`${RED},${usual}`)];
    expect(readCsv(lines.join('\n')).problems).toEqual([problem(2, cause)]);
  });
});

describe('the options', () => {
  test.each([
    ['A) Venus,B) Mars,C) Pluto,B', OPTIONS],
    ['a. Venus,b. Mars,c. Pluto,b. Mars', OPTIONS],
    ['(1) Venus,(2) Mars,(3) Pluto,Mars', OPTIONS],
    ['C. Venus,Mars,A. Pluto,Mars', ['C. Venus', 'Mars', 'A. Pluto']],
    ['Venus,Mars,,B', ['Venus', 'Mars']],
  ])('%s', (cells, options) => {
    expect(readCsv(`${LETTERED}\nRed planet?,${cells}`).questions).toEqual([
      { text: 'Red planet?', answer: 'Mars', options },
    ]);
  });

  test('two to five in one file', () => {
    const { questions } = readCsv('Question,A,B,C,D,E,Answer\nTwo?,do,re,,,,B\nFive?,do,re,mi,fa,so,E');
    expect(questions.map(({ answer, options }) => [answer, options.length])).toEqual([
      ['re', 2],
      ['so', 5],
    ]);
  });

  test('a right answer that is always first is spread over the places', () => {
    const rows = Array.from({ length: 400 }, (_, n) => `Question ${n}?,right,x,y,None of these\n`);
    const { questions } = readCsv(`Question,Correct,Wrong 1,Wrong 2,Wrong 3\n${rows.join('')}`);
    const count = (place) => questions.filter(({ options }) => options[place] === 'right').length;
    expect(Math.min(count(0), count(1), count(2))).toBeGreaterThan(100);
    expect(questions.every(({ options }) => options[3] === 'None of these')).toBe(true);
  });

  test('those that cannot be cut to three are reported', () => {
    const { problems } = readCsv('Question,A,B,C,D,E,Answer\nWhich?,do,re,mi,fa,Both A and D,E');
    expect(problems).toEqual([problem(2, 'cannot be cut')]);
  });
});

test.each([
  [
    'a help row',
    `${NUMBERED}\nText of the question (required),Option 1,Option 2,(optional),The correct option (1-3)\n${RED},2`,
  ],
  ['a terse help row', `${LETTERED}\nType the question,,,,"A, B or C"\n${RED},B`],
  ['a title that looks like a header', `Questions,Answers\n${LETTERED}\n${RED},B`],
  ['a Markdown table', `| ${`${LETTERED} |\n|---,---,---,---,---|\n| ${RED},B`.replaceAll(',', ' | ')} |`],
  ['no header, with the answer first', 'Red planet?,Mars,Venus,Mars,Pluto'],
])('%s', (_, csv) => {
  expect(readCsv(csv)).toEqual({
    questions: [{ text: 'Red planet?', answer: 'Mars', options: OPTIONS }],
    problems: [],
  });
});

test('category, difficulty, note and media', () => {
  const csv =
    'Topic,Question,Answer,Difficulty,Notes,Media\nSpace,Red?,Mars,HARD,Rust,sound:a-1\n,Blue?,Earth,7,,x.png';
  expect(readCsv(csv).questions).toStrictEqual([
    {
      text: 'Red?',
      answer: 'Mars',
      category: 'Space',
      difficulty: 'hard',
      note: 'Rust',
      media: { kind: 'sound', id: 'a-1' },
    },
    { text: 'Blue?', answer: 'Earth' },
  ]);
});

describe('JSON', () => {
  const decoded = expected.map(({ text, answer }) => ({ type: 'multiple', question: text, correct_answer: answer }));

  test.each([
    ['base64', (text) => Buffer.from(text).toString('base64')],
    ['url3986', encodeURIComponent],
  ])('Open Trivia DB in its %s encoding', async (_, encode) => {
    const json = JSON.stringify({ results: decoded }, (_, value) =>
      typeof value === 'string' ? encode(value) : value,
    );
    expect(await readSource(json)).toEqual({ questions: expected, problems: [] });
  });

  test('true or false keeps its order, and a bad record has its number', async () => {
    const record = { question: 'R&D&copy costs.', correct_answer: 'False', incorrect_answers: ['True'] };
    expect(await readSource(JSON.stringify([record, { ...record, correct_answer: null }, 7]))).toEqual({
      questions: [{ text: 'R&D&copy costs.', answer: 'False', options: ['True', 'False'] }],
      problems: [problem(2, 'answer is missing'), problem(3, 'not a question')],
    });
  });

  test.each([
    ['{"response_code":1,"results":[]}', 'no questions'],
    [fixture('open-trivia.json').subarray(0, 200), 'not valid JSON'],
  ])('refusal %#', async (json, cause) => {
    const { questions, problems } = await readSource(json);
    expect([plain(questions), problems]).toEqual([[], [problem(null, cause)]]);
  });
});
