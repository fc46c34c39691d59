import { describe, expect, test } from 'vitest';
import { parseParams } from '@/lib/params';
import { findWarning } from '@/lib/questions/check';
import { keyed, mended, mendsSchema } from '@/lib/questions/import/mends';
import { said, worded } from '../support/language';
import { previewSource as preview } from './previewing';

const texts = ({ questions }) => questions.map(({ question }) => question.text);

describe('a problem shows its row, and what was understood of it', () => {
  const above = 'Question,A,B,C,Answer\nRed planet?,Venus,Mars,Pluto,B\nBiggest?,Earth,Mars,Jupiter,C\n';
  test.each([
    ['Liquid?,Iron,Tin,Lead,Mercury', { answer: 'Mercury', options: ['Iron', 'Tin', 'Lead', 'Mercury'] }],
    ['Liquid?,Iron,Iron,Mercury,C', { answer: 'Mercury', options: ['Iron', 'Mercury'] }],
    ['Liquid?,Iron,,Mercury,C', { answer: 'Mercury', options: ['Iron', 'Mercury'] }],
    ['Liquid?,Iron,Tin,Mercury,E', { answer: 'E', options: ['Iron', 'Tin', 'Mercury'] }],
    ['Liquid?,,,,', { answer: '' }],
  ])('%s', async (row, draft) => {
    const [problem] = (await preview(above + row)).problems;
    expect(problem.text).toBe(row.split(',').filter(Boolean).join(' | '));
    expect(problem.draft).toEqual({ text: 'Liquid?', ...draft });
  });

  test('an endless cell is cut short', async () => {
    const [{ text, draft }] = (await preview(`${above}Which is longest?,One,Two,${'c'.repeat(3000)},A`)).problems;
    expect([text.length, draft.options[2].length]).toEqual([401, 2000]);
  });
});

describe('mending', () => {
  const FILE = 'Question,Answer\nFirst?,One\nSecond?,\nThird?,Three\nFourth?,Four';

  test('a mended row takes its place in the file, an edited one its own, and an unticked one goes', async () => {
    const read = await preview(FILE);
    const [[first, third], [second]] = [keyed(read.questions), keyed(read.problems)];
    const rows = { [second.key]: { text: ' Second? ', answer: 'Two' }, [first.key]: { text: '1st?', answer: 'One' } };
    const saved = mended(read, mendsSchema.parse({ rows, unticked: [third.key] }));
    expect(texts(saved)).toEqual(['1st?', 'Second?', 'Fourth?']);
    expect(saved.problems).toEqual([]);
  });

  test('one of several cards on a line can be unticked', async () => {
    const read = { sheets: [''], problems: [], questions: ['A', 'B'].map((text) => ({ row: 1, question: { text } })) };
    expect(texts(mended(read, mendsSchema.parse({ unticked: [keyed(read.questions)[1].key] })))).toEqual(['A']);
  });

  test('a mend is checked as any question is', () => {
    const refusal = said(parseParams(mendsSchema, { rows: { any: { text: 'Second?' } } }));
    expect(refusal.message).toBe('The answer is missing.');
  });
});

test('a long answer is kept, with a warning', async () => {
  const { questions, problems } = await preview(`Question,Answer\nWhy?,${'a'.repeat(120)}\nHow?,${'a'.repeat(121)}`);
  expect(problems).toEqual([]);
  expect(questions.map(({ question }) => worded(findWarning(question)))).toEqual([
    undefined,
    expect.stringContaining('121'),
  ]);
});
