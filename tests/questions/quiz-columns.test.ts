import { expect, test } from 'vitest';
import { problem } from './support';
import { readSource } from './previewing';

const HEADER = 'Question,A,B,C,Answer,Kind,Also accept,Margin,Points,Time limit,Explanation';
const read = (...rows: string[]) => readSource(Buffer.from([HEADER, ...rows].join('\n')));
const PRIMES = { kind: 'several', options: ['Two', 'Four', 'Five'], rightOptions: ['Two', 'Five'] };
const SIZES = { kind: 'order', options: ['Ant', 'Cat', 'Cow'] };

test.each([
  ['Two,Four,Five,"A, C",several', PRIMES],
  ['Two,Four,Five,five; two,Several right answers', PRIMES],
  ['Two,Four,Five,1 and 3,Checkbox', PRIMES],
  ['*Two,Four,*Five,,several', PRIMES],
  ['Ant,Cat,Cow,,Order', SIZES],
  ['Cow,Ant,Cat,B C A,put in order', SIZES],
  ['Tea,Coffee,,,POLL', { kind: 'poll', options: ['Tea', 'Coffee'] }],
  [',,,"1,345",number,,50', { kind: 'number', answer: '1,345', margin: 50 }],
  [
    ',,,Myanmar,,Burma; Birma,,2,30 s,It was renamed.',
    { answer: 'Myanmar', accepted: ['Burma', 'Birma'], points: 2, seconds: 30, explanation: 'It was renamed.' },
  ],
])('the row %s is read for the quiz', async (row, question) => {
  expect(await read(`What?,${row}`)).toEqual({ questions: [{ text: 'What?', answer: '', ...question }], problems: [] });
});

test.each([
  ['3,1,2,1;2,several', 'could mean "1, 2" or "3, 1"'],
  ['Two,Four,Five,Six,several', 'does not list options'],
  ['Two,Four,Five,,several', 'No option is marked'],
  ['Cow,Ant,Cat,B C,order', 'all 3 items'],
  [',,,Lots,number', 'is not one number'],
  [',,,Lima,riddle', '"riddle" is no kind of question'],
  [',,,Lima,,,,many', 'The points column holds "many"'],
  ['Two,Four,Five,Two,choice,Deux', 'has no other accepted answers'],
])('the row %s is a problem, and the rest are kept', async (row, cause) => {
  const { questions, problems } = await read('Tea?,Yes,No,,,poll', `What?,${row}`);
  expect([questions.length, problems]).toEqual([1, [problem(3, cause)]]);
});

test.each([
  ['Points,Explanation', '5,Why'],
  ['Kind,Points,Explanation', 'Mammal,5,Why'],
])('with no column of kinds, %s read as they always have', async (headings, cells) => {
  const { questions } = await readSource(Buffer.from(`Question,Answer,${headings}\nWhat barks?,A dog,${cells}`));
  expect(questions).toEqual([{ text: 'What barks?', answer: 'A dog', note: 'Why' }]);
});
