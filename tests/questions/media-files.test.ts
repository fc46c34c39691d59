import { describe, expect, test } from 'vitest';
import { mended, mendsSchema } from '@/lib/questions/import/mends';
import { fileFinder } from '@/lib/questions/media-files';
import { previewSource as preview } from './previewing';

const outline = ({ questions, problems }) => [
  ...problems,
  ...questions.map(({ question, files = [] }) => [question.text, question.answer, ...files].join(' = ')),
];

describe('a sheet names its files', () => {
  test.each([
    [
      'under Picture',
      'Question,Answer,Picture\nWho?,Tom,cat.jpg\nWhy?,Because,',
      ['Who? = Tom = cat.jpg', 'Why? = Because'],
    ],
    ['with no ending', 'Question,Answer,Image file\nWho?,Tom,cat\nWhy?,So,none', ['Who? = Tom = cat', 'Why? = So']],
    [
      'in two columns',
      'Question,Picture,Audio,Answer\nWho?,a.png,,Tom\nWhat?,b.png,b.mp3,Jig',
      ['Who? = Tom = a.png', 'What? = Jig = b.png = b.mp3'],
    ],
    [
      'under any heading',
      'Frage,Antwort,Datei\nWer?,Tom,a.png\nWas?,Ei,b.png',
      ['Wer? = Tom = a.png', 'Was? = Ei = b.png'],
    ],
    [
      'in place of questions',
      'Picture,Answer\ncat.jpg,Tom\nmouse 2.jpg,Jerry',
      ['What is this? = Tom = cat.jpg', 'What is this? = Jerry = mouse 2.jpg'],
    ],
    [
      'beside an empty question',
      'Question,Answer,Audio\n,Jig,a.mp3\nWhy?,So,',
      ['What is this you hear? = Jig = a.mp3', 'Why? = So'],
    ],
    [
      'but not in a question',
      'Question,Answer\nName a program that opens a.png,Paint\nWhat is b.gif?,Old',
      ['Name a program that opens a.png = Paint', 'What is b.gif? = Old'],
    ],
    [
      'or in answers',
      'Question,Answer\nWhich is a picture?,a.png\nWhich is a song?,a.mp3',
      ['Which is a picture? = a.png', 'Which is a song? = a.mp3'],
    ],
  ])('%s', async (_, csv, expected) => expect(outline(await preview(csv))).toEqual(expected));

  test('and each question gets what was uploaded for its name, or nothing', async () => {
    const read = await preview('Question,Answer,Picture\nA?,1,a.png\nB?,2,constructor\nC?,3,picture:own\nD?,4,a.png');
    const media = { kind: 'picture', id: 'sent' };
    const { questions } = mended(read, mendsSchema.parse({ files: { 'a.png': media } }));
    expect(questions.map(({ question }) => question.media?.id)).toEqual(['sent', undefined, 'own', 'sent']);
  });
});

describe('a name finds its file', () => {
  const PATHS = [
    'quiz/one/1.jpg',
    'quiz/two/1.jpg',
    'quiz/two/1.mp3',
    'quiz/art/Ko\u0308ln Dom.JPEG',
    'quiz/2.png',
    'quiz/2.jpg',
  ];
  test.each([
    ['köln dom.jpeg', 'quiz/q.csv', [3]],
    ['Köln Dom', 'quiz/q.csv', [3]],
    ['Köln Dom.png', 'quiz/q.csv', [3]],
    ['C:\\Users\\me\\two\\1.jpg', 'quiz/q.csv', [1]],
    ['https://example.org/one/1.jpg?width=300', 'quiz/q.csv', [0]],
    ['1.jpg', 'quiz/two/q.csv', [1]],
    ['one/1.jpg', 'quiz/two/q.csv', [0]],
    ['2.jpg', 'quiz/q.csv', [5]],
    ['1.jpg', 'quiz/q.csv', [0, 1]],
    ['1', 'quiz/two/q.csv', [1, 2]],
    ['2.mp3', 'quiz/q.csv', []],
  ])('%s, from %s', (cell, sheet, places) => {
    const found = fileFinder(
      PATHS.map((path) => ({ path })),
      sheet,
    )(cell);
    expect(found.map(({ path }) => PATHS.indexOf(path))).toEqual(places);
  });
});
