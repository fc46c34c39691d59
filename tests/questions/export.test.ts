import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { checkQuestion } from '@/lib/questions/check';
import { DIFFICULTIES, MEDIA_KINDS } from '@/lib/questions/question';
import { questionSchema } from '@/lib/questions/schema';
import { csvParts } from '@/lib/questions/write-csv';
import { worded } from '../support/language';
import { readSource } from './previewing';

const writeCsv = (questions) => [...csvParts(questions)].join('');

/** What an importer would be tempted to interpret. */
const AWKWARD = [
  ...'A B C a 0 1 2 3 T True False Question Answer Media sep=; 1,000 000 --- &amp; picture:x'.split(' '),
  ...[',', ';', '|', '"', '""', "'", ' ', '\n', '\t', '=', '+', '-', '@', '?', '{"', 'é', '美', '🎉'],
  ...['A) ', 'B) ', 'Option 1', 'Correct answer (text)', 'The question (required)', 'All of these', 'A and B'],
];

const words = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 3 }).map((all) => all.join('')),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'grapheme', minLength: 1 }) },
);

const question = fc
  .record(
    {
      text: words,
      choices: fc.array(words, { minLength: 1, maxLength: 6 }),
      right: fc.nat(),
      category: words,
      difficulty: fc.constantFrom(...DIFFICULTIES),
      note: words,
      media: fc.record({ kind: fc.constantFrom(...MEDIA_KINDS), id: fc.uuid() }),
    },
    { requiredKeys: ['text', 'choices', 'right'] },
  )
  .map(({ choices, right, ...rest }) =>
    worded(
      checkQuestion({ ...rest, answer: choices[right % choices.length], options: choices.length > 1 ? choices : [] }),
    ),
  )
  .filter((checked) => typeof checked !== 'string');

const pack = fc.array(question, { minLength: 1, maxLength: 6 });

test('any pack reads back the same', async () => {
  const property = fc.asyncProperty(pack, async (questions) => {
    expect(await readSource(Buffer.from(writeCsv(questions)))).toEqual({ questions, problems: [] });
    for (const one of questions) questionSchema.parse(one);
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});

const forTheQuiz = fc
  .tuple(
    fc.record(
      { text: words, explanation: words, points: fc.constantFrom(0, 0.5, 3), seconds: fc.constant(30) },
      { requiredKeys: ['text'] },
    ),
    fc.array(words, { minLength: 3, maxLength: 6 }),
    fc.nat(5),
  )
  .map(([common, options, pick]) => {
    const own = [
      { answer: options[0], accepted: options.slice(1) },
      { kind: 'several', options, rightOptions: options.filter((_, place) => place % 2 === 0) },
      { kind: 'several', options, rightOptions: options.slice(1, 2) },
      { kind: 'number', answer: '-1,250', margin: 0.125 },
      { kind: 'order', options },
      { kind: 'poll', options },
    ];
    return worded(checkQuestion({ answer: '', ...common, ...own[pick] }));
  })
  .filter((checked) => typeof checked !== 'string');

test('so does one with the quiz’s kinds and fields', async () => {
  const mixed = fc.array(fc.oneof(question, forTheQuiz), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(mixed, async (questions) => {
    expect(await readSource(Buffer.from(writeCsv(questions)))).toEqual({ questions, problems: [] });
  });
  await fc.assert(property, { seed: 1, numRuns: 700 });
});

test('no cell starts a formula', () => {
  const property = fc.property(pack, (questions) => {
    const cells = Papa.parse<string[]>(writeCsv(questions), { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the file starts with a byte-order mark', () => {
  expect(writeCsv([{ text: '=2+2', answer: 'Brontë' }])).toBe(
    '\ufeff"Question","Correct answer (text)","Category","Difficulty","Note","Media"\r\n"\'=2+2","Brontë",,,,\r\n',
  );
});

test('a typed question is tidied, or refused as an imported one would be', () => {
  expect(checkQuestion({ text: ' Who\nis? ', answer: 'Me', note: ' ' })).toStrictEqual({
    text: 'Who is?',
    answer: 'Me',
  });
  expect(worded(checkQuestion({ text: 'Who?', answer: 'Me', options: ['x', 'y'] }))).toContain(
    'not one of the options',
  );
});
