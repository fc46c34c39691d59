import { describe, expect, test } from 'vitest';
import { standsAlone } from '@/lib/games/chase/questions/stands-alone';
import { spoken } from '@/lib/questions/spoken';
import { english } from '../support/language';
import { drawing } from '../chase/drawing';
import { board, secretsOn, start, turnOn } from '../chase/rounds';
import { pack } from '../support/pack';
import { act, Show } from '../support/show';

const draw = (questions, kind, seed = 1) => drawing(questions, seed)[kind]();

test.each([
  ['w|x|y|z', 'z', ['w|x|z', 'w|y|z', 'x|y|z']],
  ['w|x|y|All of the above', 'x', ['w|x|y']],
  ['w|All of these|x|y', 'All of these', ['w|x|All of these', 'w|y|All of these', 'x|y|All of these']],
  ['x|y|Both|Neither', 'Neither', ['x|y|Neither']],
  ['x|y|Both A and B|None of these', 'y', ['x|y|None of these']],
  ['x|y|z|Both A and B', 'Both A and B', ['x|y|Both A and B']],
  ['x|y|z|A and C', 'A and C', ['x|A and C|z']],
])('%s, with %s right, is cut to three', (options, answer, cuts) => {
  const question = { text: 'Which?', answer, options: options.split('|') };
  const drawn = Array.from({ length: 60 }, (_, seed) => draw([question], 'threeOption', seed * 7919));
  expect([...new Set(drawn.map((one) => one.options.join('|')))].sort()).toEqual(cuts);
});

describe('quick-fire', () => {
  test.each([
    ['Who wrote “Jane Eyre”?', true],
    ['Which planet is known as the Red Planet?', true],
    ['What is the capital of Peru?', true],
    ['Which planet is the largest?', false],
    ['Which planet is bigger?', false],
    ['Who was born first?', false],
    ['Which word is spelled correctly?', false],
    ['Which animal can fly?', false],
    ['Which number is prime?', false],
    ['Which country is in Africa?', false],
    ['Which country borders Spain?', false],
    ['Name the capital of Peru.', true],
    ['Which of these is a fish?', false],
    ['Which is the largest?', false],
    ['Which country is NOT in Asia?', false],
    ['Which fruit isn’t red?', false],
    ['Which animal is a mammal?', false],
    ['What is the odd one out?', false],
    ['Pick the mammal.', false],
    ['Welches Tier ist kein Fisch?', false],
  ])('%s stands alone: %s', (text, alone) => expect(standsAlone({ text, answer: 'x' })).toBe(alone));

  test('borrows only what stands alone, without its options, once its own are gone', () => {
    const options = ['x', 'y', 'All of these'];
    const questions = [
      { text: 'Who wrote it?', answer: 'x', options },
      { text: 'Which of these is it?', answer: 'x', options },
      { text: 'Who read it?', answer: 'All of these', options },
      { text: 'Own?', answer: 'y' },
    ];
    const [round, drawn] = [drawing(questions), []];
    for (let next; (next = round.quickFire());) drawn.push(next);
    expect(drawn).toStrictEqual([questions[3], { text: 'Who wrote it?', answer: 'x' }]);
  });

  test.each([
    ['Ice floats.', ['True', 'False'], 'True or false: Ice floats.'],
    ['True or false: ice floats?', ['True', 'False'], 'True or false: ice floats?'],
    ['Which is bigger?', ['Mars', 'Venus'], 'Which is bigger? Mars or Venus?'],
    ['Is Mars or Venus bigger?', ['Mars', 'Venus'], 'Is Mars or Venus bigger?'],
  ])('reads out the two options of %s, which the board never gets', (text, options, said) => {
    const questions = [{ text, answer: options[1], options }];
    expect([spoken(draw(questions, 'quickFire'), english), draw(questions, 'threeOption')]).toEqual([said, null]);
  });
});

describe('in the Chase', () => {
  const extras = { note: 'the note', category: 'Space', difficulty: 'hard', media: { kind: 'picture', id: 'the-id' } };
  const questions = pack(9, 9).map((one) => ({
    ...one,
    ...extras,
    ...(one.options && { options: ['x', 'y', ...one.options] }),
  }));
  const sent = (show) => JSON.stringify([show.display, show.audience, show.phone('Ann'), show.phone('Zed')]);

  test('only the operator gets a note, at any stage', () => {
    const builder = start({}, 2, new Show(questions)).play(' ');
    expect(secretsOn(builder).questions.current.note).toBe('the note');
    expect(sent(builder)).not.toMatch(/the note/);

    const show = board(new Show(questions));
    for (const key of ['Enter', 'Enter', '4', '6', '1', '5', '7']) {
      expect(secretsOn(show.play(key)).turn.question.note).toBe('the note');
      expect(sent(show)).not.toContain('the note');
    }
  });

  test('the right letter is the right answer after the cut, and a saved game keeps it all', () => {
    const show = board(new Show(questions)).play('Enter', 'Enter');
    const { question, correct } = secretsOn(show).turn;
    expect(turnOn(show).options).toHaveLength(3);
    expect(turnOn(show).options['ABC'.indexOf(correct)]).toBe(question.answer);
    expect(secretsOn(new Show().play(act('room.loadGame', { file: show.save() }))).turn.question).toEqual(question);
  });
});
