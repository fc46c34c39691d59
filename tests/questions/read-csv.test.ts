import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCsv } from './previewing';

const H = 'Question,answerA,answerB,answerC,correctAnswer';
const QF = 'Question,Answer';
const planet = { text: 'Red planet?', answer: 'Mars', options: ['Venus', 'Mars', 'Pluto'] };
const peru = { text: 'Capital of Peru?', answer: 'Lima' };
const TEXT = 'Red planet?,Venus,Mars,Pluto,Mars';
const LETTER = 'Red planet?,Venus,Mars,Pluto,B';
const PERU = 'Capital of Peru?,Lima';
const problem = (row, cause) => ({ row, message: expect.stringContaining(cause) });

describe('reads as a clean file', () => {
  test.each([
    ['the answer as text', `${H}\n${TEXT}`],
    ['text in another case', `${H}\nRed planet?,Venus,Mars,Pluto,MARS`],
    ...['B', 'b', 'B)', '(b)', 'answerB'].map((b) => [`the letter ${b}`, `${H}\nRed planet?,Venus,Mars,Pluto,${b}`]),
    ...[';', '\t', '|', ', '].map((by) => [`split by "${by}"`, `${H}\n${TEXT}`.replaceAll(',', by)]),
    ...['\r\n', '\r', '\r\r\n'].map((end) => [`lines ending ${JSON.stringify(end)}`, H + end + TEXT + end]),
    ['a wide digit', 'Question,A,B,C,Answer (from 1)\nRed planet?,Venus,Mars,Pluto,２'],
    ['a byte-order mark', `\ufeff"Question",a,b,c,answer\n${TEXT}`],
    ['a sep= line', `sep=;\n${H}\n${TEXT}`.replaceAll(',', ';')],
    ['header case and spaces', ` QUESTION ,Answer A,answer_b,Option C,Correct Answer\n${TEXT}`],
    ['a foreign header', `Kysymys,a,b,c,Vastaus\n${LETTER}`],
    ['reordered columns', 'answer,c,question,b,a\nB,Pluto,Red planet?,Mars,Venus'],
    ['extra columns', `Question #,${H},Points\n1,${TEXT},10\n2,,,,,,`],
    ['titles and blank rows', `Quiz night\nBy Sam,2024\n\n${H}\n,,,,\n${TEXT}\n\n`],
    ['a quoted line break', `${H}\n"Red\r\n\r\nplanet?",Venus,Mars,Pluto,B`],
    ['spaces round quoted cells', `${H}\n"Red planet?" , "Venus", "Mars", Pluto, B`],
    ['trailing separators', `${H}\n${TEXT},,`],
    ['an empty fourth option', 'question,a,b,c,d,answer\nRed planet?,Venus,Mars,Pluto,,B'],
    ['no header', LETTER],
    ['no header, with a title and semicolons', `Quiz, part one\n\n${TEXT.replaceAll(',', ';')}`],
  ])('three-option: %s', (_, csv) => expect(readCsv(csv)).toEqual({ questions: [planet], problems: [] }));

  test.each([
    ['our header', `${QF}\n${PERU}`],
    ['Q and A', `Q,A\n${PERU}`],
    ['the answer first', 'Answer,Question\nLima,Capital of Peru?'],
    ['no header', PERU],
    ['no header, and numbered rows', `1,${PERU}`],
    ['empty options', `${H}\nCapital of Peru?,,,,Lima`],
  ])('quick-fire: %s', (_, csv) => expect(readCsv(csv)).toEqual({ questions: [peru], problems: [] }));

  test.each([
    ['"In ""Jaws"", what bites?",A shark', 'In "Jaws", what bites?'],
    ['"Jaws" stars what?,A shark', '"Jaws" stars what?'],
    ['What has a 6" tooth?,A shark', 'What has a 6" tooth?'],
    ['"Who said, ""Hi"", first?",A shark', 'Who said, "Hi", first?'],
  ])('quote marks in %s', (row, text) => {
    expect(readCsv(`${QF}\n${row}\n${PERU}`)).toEqual({ questions: [{ text, answer: 'A shark' }, peru], problems: [] });
  });

  test('one file pasted under another', () => {
    expect(readCsv(`${H}\n${TEXT}\n${QF}\n${PERU}`)).toEqual({ questions: [planet, peru], problems: [] });
  });

  test('options named like headings do not start a table', () => {
    const { questions } = readCsv(`${H}\nName the opposite of reply,Question,Answer,Echo,A\n${LETTER}`);
    expect(questions.map(({ answer }) => answer)).toEqual(['Question', 'Mars']);
  });
});

describe('the answer column has one meaning in a file', () => {
  test.each([
    ['letters settle a lettered row', `${LETTER}\nAfter B?,C,A,B,A`, ['Mars', 'C']],
    ['text settles a lettered row', `${TEXT}\nBefore B?,C,A,B,A`, ['Mars', 'A']],
    ['both readings agree', 'Before B?,A,B,C,A', ['A']],
    ['a digit is text', `${TEXT}\nSides of a triangle?,3,1,2,3`, ['Mars', '3']],
    ['letters and text mix where each is plain', `${TEXT}\nBarks?,A cat,A dog,A cow,B`, ['Mars', 'A dog']],
    ['powers are not folded into digits', 'A hundred?,102,10²,12,10²', ['10²']],
    ['a quick-fire answer can be a letter', `${TEXT}\nSymbol for carbon?,,,,C`, ['Mars', 'C']],
  ])('%s', (_, rows, answers) => {
    const { questions, problems } = readCsv(`${H}\n${rows}`);
    expect([questions.map(({ answer }) => answer), problems]).toEqual([answers, []]);
  });

  test.each([
    ['nothing settles a lettered row', 'Before B?,C,A,B,A', [1], '"Answer (letter)" for "C"'],
    [
      'a mixed file cannot settle it',
      `${TEXT}\n${LETTER}\nBefore B?,C,A,B,A`,
      [4],
      'could mean "A" or, as a letter, "C"',
    ],
    ['a letter may be short for an option', `${TEXT}\nIn limes?,Vitamin C,Vitamin D,Vitamin K,C`, [3], 'not one of'],
    ['a letter is missing from lettered options', `${TEXT}\nCarbon?,K,N,O,C`, [3], 'not one of the options'],
    ['a stray number among text', `${TEXT}\n${TEXT}\nBlue planet?,Venus,Earth,Pluto,2`, [4], 'not one of'],
    ['a letter has no options', `${LETTER}\nBlue planet?,,,,B`, [3], 'no options'],
  ])('reported: %s', (_, rows, numbers, cause) => {
    expect(readCsv(`${H}\n${rows}`).problems).toEqual(numbers.map((row) => problem(row, cause)));
  });
});

describe('a bad row is reported and its neighbours are kept', () => {
  test.each([
    [',a,b,c,a', 'question is missing'],
    ['Who?,x,y,z,', 'answer is missing'],
    ['Who?,x,y,z,w', '"w" is not one of the options'],
    ['Who?,x,y,z,D', '"D" is not one of the options'],
    ['Who?,x,,z,x', 'Option B is missing'],
    ['Who?,x,,,x', 'only one option'],
    ['Who?,x,y,z,x; z', 'several right answers'],
    ['Who?,x,y,X,y', '"X" appears twice'],
    ['Who, then?,x,y,z,A', 'has 6 cells'],
    ['"Who?,x,y,z,A', 'not closed'],
    ['Who?,x,y,#N/A,x', 'spreadsheet error'],
    ['Wh\ufffd?,x,y,z,x', 'unreadable'],
    [`${'w'.repeat(501)},x,y,z,x`, 'limit is 500'],
    [`Who?,x,y,${'z'.repeat(301)},x`, 'limit is 300'],
    [`Who?,,,,${'z'.repeat(1001)}`, 'limit is 1000'],
    ['w'.repeat(60_000), 'far too long'],
  ])('case %#', (row, cause) => {
    const reading = readCsv(`${H}\n${TEXT}\n${row}\n${TEXT}\n"Red planet?",Venus,Mars,Pluto,Mars`);
    expect(reading).toEqual({ questions: [planet, planet, planet], problems: [problem(3, cause)] });
  });

  test.each([
    ['a letter with no column', 'Question,a,b,d,answer\nWho?,do,re,fa,D\nWho?,do,re,fa,C', 3, 'not one of'],
    ['a question split into the notes', `${QF},Notes\nIn Peru, which city?,Lima`, 2, 'split a cell'],
    ['an answer split into the notes', `${QF},Notes\nUS capital?,Washington, D.C.\nWho?,Me,x`, 2, 'split a cell'],
    ['a number split into the notes', `${QF},Notes\nMetres in a km?,1,000`, 2, 'split a cell'],
    ['a quote closed by an inch mark', `${QF}\nWho?,"Me\nA foot?,12"`, 2, 'not closed'],
    ['a question above the header', `${PERU}\n${QF}\nWho?,Me`, 1, 'above the header'],
    ['an unknown quick-fire header', `Kysymys,Vastaus\n${PERU}\n${PERU}`, 1, 'taken for a header'],
    ['titles, blanks and line breaks count as in a sheet', `Quiz\n\n${QF}\n"Two\nlines?",Yes\n\nWho?,`, 6, 'missing'],
    ['the sep= line is not a row', `sep=,\r\n${QF}\r\nWho?,`, 2, 'missing'],
  ])('%s', (_, csv, row, cause) => expect(readCsv(csv).problems).toEqual([problem(row, cause)]));

  test('the limits themselves are allowed', () => {
    const question = { text: '🎉'.repeat(500), answer: 'a'.repeat(1000) };
    expect(readCsv(`${QF}\n${question.text},${question.answer}`).questions).toEqual([question]);
  });
});

test.each([
  ['', null, 'no questions'],
  [H, null, 'no questions'],
  ['Who?,Me,You\nWhere?,Here,There', null, 'No header'],
  ['Lima,Capital of Peru?', null, 'No header'],
  ['a,b,c,correctAnswer\nx,y,z,A', 1, 'no question column'],
  ['Question\nWho?', 1, 'no answer column'],
  ['Question,a,b,c\nWho?,x,y,z', 1, 'no answer column'],
  ['Question,Answer,Correct\nWho?,Me,yes', 1, 'mean the same'],
  [`Question,Red,Green,Blue,Answer\n${LETTER}`, 1, 'Name the option columns'],
])('refuses the whole of %j', (csv, row, cause) => {
  expect(readCsv(csv)).toEqual({ questions: [], problems: [problem(row, cause)] });
});

test('whatever the text, a question has an answer that is exactly one of its options', () => {
  const piece = fc.constantFrom(',', ',', ',', '"', '\n', ' ', 'A', 'b', '1', 'x,y,z', 'Who?', TEXT, LETTER, H, QF);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      for (const { answer, options = [answer] } of readCsv(`${H}\n${pieces.join('')}`).questions) {
        expect(options.filter((option) => option && option === answer)).toHaveLength(1);
      }
    }),
    { numRuns: 1000, seed: 1 },
  );
});
