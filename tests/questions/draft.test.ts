import { expect, test } from 'vitest';
import { BLANK, draftOf, questionOf } from '@/app/_packs/draft';
import { checkQuestion } from '@/lib/questions/check';
import type { Question } from '@/lib/questions/question';
import { said, worded } from '../support/language';
import { everyKind } from '../support/pack';

const saved = (draft) => worded(checkQuestion(questionOf(draft) as Question));

test.each(Object.entries(everyKind()))('the editor gives back a question of the kind %s as it was', (kind, plain) => {
  const question = { ...plain, points: 0, seconds: 30, ...(kind === 'number' && { margin: 0.5 }) };
  expect(saved(draftOf(question))).toEqual(question);
});

test('a change of kind leaves out what no longer applies', () => {
  const draft = { ...BLANK, text: 'How many?', answers: ['3', '4', ''], right: [0], margin: '1', accepted: 'three' };
  expect(saved({ ...draft, kind: 'poll' })).toEqual({
    kind: 'poll',
    text: 'How many?',
    answer: '',
    options: ['3', '4'],
  });
  expect(saved({ ...draft, kind: 'number' })).toEqual({ kind: 'number', text: 'How many?', answer: '3', margin: 1 });
});

test.each([
  [{ right: [0, 1] }, 'Mark the right answer.'],
  [{ right: [0], seconds: 'soon' }, 'Its time has to be a number, or left empty.'],
])('a draft with %j is refused', (change, message) => {
  expect(said(questionOf({ ...BLANK, text: 'Which?', answers: ['A', 'B'], ...change }))).toMatchObject({ message });
});
