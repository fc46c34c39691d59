import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { previewSource, readSource } from './previewing';
import { answersOf, brief, fixture, problem, workbook } from './support';

const ROWS = [
  { q: 'Which of these birds cannot fly?', options: ['Heron', 'Emu', 'Swift'], right: 1 },
  { q: 'Which of these thickens a roux?', options: ['Flour', 'Rice', 'Egg'], right: 0 },
  { q: 'Which of these is made of brass?', options: ['Oboe', 'Cello', 'Tuba'], right: 2 },
].map((row) => ({
  ...row,
  a: row.options[row.right],
  letter: 'ABC'[row.right],
  wrong: row.options.toSpliced(row.right, 1),
}));

type Cells = (row: (typeof ROWS)[number], index: number) => unknown[];
const table = (header: string, cells: Cells) =>
  [header, ...ROWS.map((row, index) => cells(row, index).flat().join('\t'))].join('\n').replaceAll('¦', '\t');

async function expectChoices(source) {
  const { questions, problems } = await readSource(source);
  expect([questions.map(({ text, answer, options }) => [text, answer, options?.toSorted()]), problems]).toEqual([
    ROWS.map(({ q, a, options }) => [q, a, options.toSorted()]),
    [],
  ]);
}

test.each<[string, Cells]>([
  ['question¦opt_1¦opt_2¦opt_3¦correct', ({ q, options, right }) => [q, options, right + 1]],
  [
    'Aihe¦Kysymys¦Vaihtoehto 1¦Vaihtoehto 2¦Vaihtoehto 3¦Oikea¦Pisteet',
    ({ q, options, letter }) => ['Sekalaista', q, options, letter, 1],
  ],
  ['Kysymys¦Oikea¦Väärä 1¦Väärä 2', ({ q, a, wrong }) => [q, a, wrong]],
  ['Soru¦Doğru¦Yanlış¦Yanlış', ({ q, a, wrong }) => [q, a, wrong]],
  ['Question¦Bonne réponse¦Mauvaise réponse 1¦Mauvaise réponse 2', ({ q, a, wrong }) => [q, a, wrong]],
  ['Question¦Red¦Green¦Blue¦Answer', ({ q, options, a }) => [q, options, a]],
  ['Question¦Red¦Green¦Blue¦Answer', ({ q, options, letter }) => [q, options, letter]],
  ['Kysymys¦Eka¦Toka¦Kolmas¦Oikea', ({ q, options, a }) => [q, options, a]],
  ['question¦a1¦a2¦a3¦correct', ({ q, options, right }) => [q, options, `a${right + 1}`]],
  ['Question¦Answer¦Wrong 1¦Wrong 2', ({ q, a, wrong }) => [`<p>${q}</p>`, `<b>${a}</b><br>`, wrong]],
  ['correct¦ansC¦ansB¦ansA¦question', ({ q, options, letter }) => [letter, options.toReversed(), q]],
  ['ansA¦ansC¦question¦ansB¦correct', ({ q, options: [a, b, c], letter }) => [a, c, q, b, letter]],
  ['Item¦A¦B¦C¦Key', ({ q, options, letter }) => [q, options, letter]],
  ['', ({ q, options, right }) => [q, options, right]],
  ['', ({ q, options, right }, index) => [index, q, options, right + 1]],
  ...['|', '; ', ', ', ' / '].map((by): [string, Cells] => [
    'Question¦Choices¦Answer',
    ({ q, options, a }) => [q, options.join(by), a],
  ]),
  ['Question¦Options¦Answer', ({ q, options, letter }) => [q, `"${options.join('\n')}"`, letter]],
  ['Question¦Options¦Answer', ({ q, options: [a, b, c], letter }) => [q, `A) ${a} B) ${b} C) ${c}`, letter]],
  ['Question¦Options¦Answer', ({ q, options, right }) => [q, `['${options.join("', '")}']`, right]],
  ['Question¦Options', ({ q, options, right }) => [q, options.with(right, `*${options[right]}`).join('|')]],
  ['Question¦Vaihtoehdot¦Answer', ({ q, options, a }) => [q, options.join('|'), a]],
  ['Question¦Answers¦Correct', ({ q, options, a }) => [q, options.join('|'), a]],
  ['Kysymys¦Vaihtoehdot¦Oikea', ({ q, options, a }) => [q, options.join('|'), a]],
  ['Question¦Answer¦Wrong answers', ({ q, a, wrong }) => [q, a, wrong.join(', ')]],
  ['Question¦Answer', ({ q, options: [a, b, c], letter }) => [`${q} a) ${a} b) ${b} c) ${c}`, letter]],
])('options under %j (%#)', (header, cells) => expectChoices(table(header, cells)));

test.each<[string, (row: (typeof ROWS)[number]) => unknown]>([
  [
    'flagged objects',
    ({ q, options, a }) => ({ text: q, answers: options.map((text) => ({ text, isCorrect: text === a })) }),
  ],
  ['lettered keys', ({ q, options: [A, B, C], letter }) => ({ question: q, options: { A, B, C }, answer: letter })],
  [
    'a question that is an object',
    ({ q, a, wrong }) => ({ question: { text: q }, correctAnswer: a, incorrectAnswers: wrong }),
  ],
  ['keys in another language', ({ q, options, a }) => ({ kysymys: q, vaihtoehdot: options, oikea: a })],
  ['lists', ({ q, options, a }) => [q, ...options, a]],
])('JSON with %s', async (_, record) => {
  await expectChoices(JSON.stringify({ data: { quiz: { title: 'Mine', items: ROWS.map(record) } } }));
});

test.each([
  [
    {
      rounds: [
        { name: 'West', questions: [{ q: 'Peru?', a: 'Lima' }] },
        { name: 'East', questions: [{ q: 'Fiji?', a: 'Suva' }] },
      ],
    },
  ],
  [
    {
      quiz: {
        West: { q1: { question: 'Peru?', answer: 'Lima' } },
        East: { q1: { question: 'Fiji?', answer: 'Suva' } },
      },
    },
  ],
  [{ West: { 'Peru?': 'Lima' }, East: { 'Fiji?': 'Suva' } }],
  [
    [
      { category: 'West', clues: [{ clue: 'Peru', response: 'Lima' }] },
      { category: 'East', clues: [{ clue: 'Fiji', response: 'Suva' }] },
    ],
  ],
])('the names above a record are its round and category (%#)', async (document) => {
  const { questions } = await previewSource(JSON.stringify(document), 'rounds');
  expect(questions.map(({ round, question }) => `${round} ${question.category} ${question.answer}`)).toEqual([
    'West West Lima',
    'East East Suva',
  ]);
});

test('JSON with a record on each line', async () => {
  const lines = ROWS.map(({ q, a, options }) => JSON.stringify({ question: q, options, answer: a }));
  await expectChoices(lines.join('\n'));
});

describe('a column that may hold wrong answers', () => {
  test('is asked about where the questions need it', async () => {
    const text = table('Question¦Answer¦Foo¦Bar', ({ q, a, wrong }) => [q, a, wrong]);
    const { questions, query } = await previewSource(text);
    const answered = await previewSource(text, query.choices[0].corrections);
    expect([questions, answered.questions[0].question.options.toSorted()]).toEqual([[], ['Emu', 'Heron', 'Swift']]);
  });

  test.each([
    ['Foo¦Bar', [problem(null, 'Columns C, D went unread')]],
    ['Hint 1¦Hint 2', []],
    ['Source¦Author', []],
  ])('under %s is mentioned, or known to be something else', async (headings, problems) => {
    const text = table(`Question¦Answer¦${headings}`, ({ q, a, wrong }) => [q.replace(' of these', ''), a, wrong]);
    expect(await readSource(text)).toEqual({
      questions: ROWS.map(({ a }) => ({ text: expect.any(String), answer: a })),
      problems,
    });
  });
});

test('an option with the separator in it is a problem', async () => {
  const text = table('Question¦Options¦Answer', ({ q, options, letter }, at) => [
    q,
    (at ? '' : 'Grey, ') + options.join(', '),
    letter,
  ]);
  expect((await readSource(text)).problems).toEqual([problem(2, 'may have been split')]);
});

describe('question and answer', () => {
  test.each([
    ['Question,Answer\nLima,What is the capital of Peru?\nSuva,Which city governs Fiji?', 'Lima', 2],
    ['Lima,Capital of Peru?\nSuva,Capital of Fiji?\nBamako,Capital of Mali?', 'Lima', 3],
    [
      'Answer,Question\nThis city governs Peru,What is Lima?\nFiji is run from this port,What is Suva?',
      'What is Lima?',
      2,
    ],
    [
      'Value,Answer,Question\n100,He wrote a play about Hamlet,Shakespeare\n200,She flew the Atlantic alone,Earhart',
      'Shakespeare',
      2,
    ],
    [
      'Question,Answer\nThis city governs Peru,What is Lima?\nCapital of Fiji,What is Suva?',
      'What is Lima?',
      undefined,
    ],
    [
      'Question,Answer\nWhat is rain?,Water that falls from clouds\nWhat is ice?,This is water when frozen',
      'Water that falls from clouds',
      undefined,
    ],
    [
      'Question,Answer\nRain,Water that falls from clouds\nIce,Water that has been frozen',
      'Water that falls from clouds',
      undefined,
    ],
  ])('in %j', async (text, answer, swapped) => {
    const reading = await readSource(text);
    expect([reading.questions[0]?.answer, reading.swapped, reading.problems]).toEqual([answer, swapped, []]);
  });

  test.each([{}, { sheet: 'all' }])('can be swapped back, with %j', async (corrections) => {
    const file = fixture('field/jeopardy-answer-is-clue.tsv');
    const [read, back] = [
      await previewSource(file, corrections),
      await previewSource(file, { ...corrections, swap: false }),
    ];
    expect([read.swapped, answersOf(read)[0], back.swapped, answersOf(back)[0]]).toEqual([
      4,
      'carbon dioxide',
      0,
      'This gas makes bread rise',
    ]);
  });
});

test('a column of kinds in another language', async () => {
  const rows = [
    '¿Cuánto mide el Teide?;3715;Número',
    '¿Quién pintó el Guernica?;Picasso;Nombre',
    '¿Capital de Perú?;Lima;Abierta',
  ];
  const { questions } = await readSource(['Pregunta;Respuesta;Tipo', ...rows].join('\n'));
  expect(questions.map(({ kind }) => kind)).toEqual(['number', undefined, undefined]);
});

test('Quizizz’s kinds', async () => {
  const rows = [
    'Primes?,Checkbox,Two,Four,Five,"1,3"',
    'Tea?,Poll,Yes,No,,',
    'A ___.,Fill-in-the-Blank,swan,cob,,',
    'Even?,Checkbox,Two,Five,,1',
    'Why?,Open-Ended,,,,',
  ];
  expect(
    await readSource(['Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer', ...rows].join('\n')),
  ).toMatchObject({
    questions: [
      { kind: 'several', rightOptions: ['Two', 'Five'] },
      { kind: 'poll' },
      { answer: 'swan', accepted: ['cob'] },
      { answer: 'Two' },
    ],
    problems: [problem(6, 'answer is missing')],
  });
});

test('Socrative’s second right answer is not lost', async () => {
  const header = ['2. Question Type:', '3. Question:', 'Answer A:', 'Answer B:', 'Answer C:'];
  const rows = [
    ['Multiple choice', 'Primes?', 'Two', 'Four', 'Five', 'A', 'C'],
    ['Multiple choice', 'Odd?', 'Two', 'Four', 'Five', 'C'],
    ['Open-ended', 'Peru?', 'Lima'],
  ];
  expect(brief(await readSource(workbook({ Quiz: [header, ...rows] })))).toEqual([
    'Odd? = Five [Two|Four|Five]',
    'Peru? = Lima',
    expect.stringContaining('2: There are several right answers'),
  ]);
});

test.each([[[['No.', 'Question', 'Answer']]], [[]]])('headings and totals between rows, under %j', async (header) => {
  const Quiz = [
    ...header,
    ['', 'Picture round'],
    [1, 'Peru?', 'Lima'],
    [2, 'Mali?', 'Bamako'],
    ['', 'Total', 2],
    ['Round 5 - Film', '', 'Answers'],
    [1, 'Fiji?', 'Suva'],
    ['Total', '', '/10'],
  ];
  const book = workbook({ 'Read me': [['Read each question out twice', 'Slowly']], Quiz });
  const { questions, problems } = await previewSource(book, 'rounds');
  expect([questions.map(({ round, question }) => `${round} ${question.answer}`), problems]).toEqual([
    ['Picture round Lima', 'Picture round Bamako', 'Round 5 - Film Suva'],
    [],
  ]);
});

test.each([
  ['dd.mm.yyyy', '20.07.1969'],
  ['d.m.yy;@', '20.7.69'],
  ['dd\\.mm\\.yyyy', '20.07.1969'],
  ['d. mmmm yyyy', '20. July 1969'],
])('a date in the format %s', async (z, answer) => {
  const book = workbook({
    Quiz: [
      ['Question', 'Answer'],
      ['When?', { t: 'n', v: 25404, z, w: '' }],
    ],
  });
  expect(answersOf(await previewSource(book))).toEqual([answer]);
});

test.each([
  ['A1:XFD1048576', [expect.stringContaining('covers millions of cells')]],
  ['A1:B1048576', ['Peru? = Lima']],
])('a workbook with a link over %s', async (ref, reading) => {
  const parts = unzipSync(
    workbook({
      Quiz: [
        ['Question', 'Answer'],
        ['Peru?', 'Lima'],
      ],
    }),
  );
  const name = 'xl/worksheets/sheet1.xml';
  const xml = Buffer.from(parts[name])
    .toString()
    .replace('</sheetData>', `$&<hyperlinks><hyperlink ref="${ref}" location="A1"/></hyperlinks>`);
  expect(brief(await readSource(zipSync({ ...parts, [name]: Buffer.from(xml) })))).toEqual(reading);
});
