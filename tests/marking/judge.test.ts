import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '@/lib/marking/judge';
import { formatNumber, readNumber } from '@/lib/marking/read-number';

const judged = (answer: string, given: string, text = 'What is it?') => judge({ text, answer }, given);

test.each([
  ['Paris', ' PARIS. '],
  ['São Paulo', 'sao-paulo'],
  ['Øresund', 'oresund'],
  ['Straße', 'STRASSE'],
  ['İzmir', 'izmir'],
  ['New York', 'newyork'],
  ['The Beatles', 'beatles'],
  ['The Beatles', 'TheBeatles'],
  ['Apple', 'an apple'],
  ['O’Connor', "o'connor"],
  ['U.S.A.', 'usa'],
  ['Tom & Jerry', 'tom and jerry'],
  ['7', 'Seven'],
  ['Twenty-one', '21'],
  ['105', 'a hundred and five'],
  ['1984', 'nineteen eighty-four'],
  ['1905', 'nineteen oh five'],
  ['2001', 'two thousand and one'],
  ['1,100,000', '1.1 million'],
  ['1250', '1 250'],
  ['3.5', 'three point five'],
  ['3.5', '3,5'],
  ['0.5', '.5'],
  ['-40', 'minus forty'],
  ['-40', '−40'],
  ['21st', 'twenty-first'],
  ['Catch-22', 'catch 22'],
  ['Apollo 11', 'Apollo eleven'],
  ['CO₂', 'co2'],
  ['½', '1/2'],
  ['F♯', 'f#'],
  ['?', '?'],
  ['Москва', 'москва'],
])('Q10: %s and %s are one answer', (answer, given) => {
  expect(judged(answer, given)).toEqual({ key: judged(answer, answer).key, mark: 'right' });
});

test.each([
  ['C++', 'C'],
  ['C', 'C#'],
  ['-40', '40'],
  ['1.5', '15'],
  ['3-1', '31'],
  ['1/2', '12'],
  ['10²', '102'],
  ['1½', '11/2'],
  ['AB-', 'AB'],
  ['A+', 'A-'],
  ['A minor', 'minor'],
  ['A', 'The'],
  ['?', '!'],
  ['50%', '50'],
  ['£5', '$5'],
  ['かぎ', 'かき'],
  ['x < 3', 'x > 3'],
  ['Canberra (not Sydney)', 'Sydney'],
  ['Canberra (not Sydney)', 'not Sydney'],
  ['Jaws (1975)', '1975'],
  ['(Sir) Isaac Newton', 'Sir'],
  ['f(x)', 'x'],
])('Q10: %s is not %s', (answer, given) => {
  expect(judged(answer, given).mark).not.toBe('right');
});

test.each([
  ['Aubergine (eggplant)', ['aubergine', 'Eggplant', 'aubergine (eggplant)']],
  ['Mumbai (or Bombay)', ['Mumbai', 'Bombay']],
  ['(Sir) Isaac Newton', ['Isaac Newton', 'Sir Isaac Newton']],
  ['Jaws (1975)', ['Jaws']],
])('Q2: %s accepts each of its forms', (answer, forms) => {
  expect(forms.filter((given) => judged(answer, given).mark !== 'right')).toEqual([]);
});

test('Q2: other accepted answers are right, and their misspellings get a look', () => {
  const question = { text: 'Where?', answer: 'The Netherlands', accepted: ['Holland'] };
  expect(['holland', 'Holand', 'Belgium'].map((given) => judge(question, given).mark)).toEqual([
    'right',
    'check',
    'wrong',
  ]);
});

test.each([
  ['Mississippi', 'Misisipi', 'spelling', 'right'],
  ['Shakespeare', 'Shakspear', 'spelling', 'right'],
  ['Paris', 'Pairs', 'spelling', 'right'],
  ['40', 'fourty', 'spelling', 'right'],
  ['Iran', 'Iraq', 'spelling', 'wrong'],
  ['Monet', 'Manet', 'spelling', 'wrong'],
  ['Australia', 'Austria', 'spelling', 'wrong'],
  ['Slovenia', 'Slovakia', 'spelling', 'wrong'],
  ['Albert Einstein', 'Einstein', 'part', 'right'],
  ['Albert Einstein', 'Einstien', 'part', 'right'],
  ['Albert Einstein', 'Albert', 'part', 'wrong'],
  ['Jane Austen', 'J. Austen', 'part', 'right'],
  ['Emily Brontë', 'C. Brontë', 'part', 'wrong'],
  ['Mediterranean Sea', 'The Med', 'initials', 'wrong'],
  ['William Shakespeare', 'Bill Shakespeare', 'part', 'wrong'],
  ['South Korea', 'Korea', 'part', 'wrong'],
  ['Apollo 11', 'Apollo', 'part', 'wrong'],
  ['Pacific Ocean', 'Pacific', 'more', 'right'],
  ['Paris', 'I think it is Paris', 'more', 'right'],
  ['Paris', 'Paris or Lyon', 'more', 'wrong'],
  ['1066', '1066 AD', 'more', 'right'],
  ['Guinea', 'Papua New Guinea', 'more', 'wrong'],
  ['Romeo and Juliet', 'Juliet and Romeo', 'more', 'right'],
  ['Henry VIII', 'Henry the eighth', 'more', 'right'],
  ['United States of America', 'USA', 'initials', 'right'],
  ['£5', '5', 'symbols', 'right'],
  ['C++', 'C', 'symbols', 'wrong'],
])('Q11: for %s, %s is checked for its %s, with the proposal %s', (answer, given, why, proposal) => {
  expect(judged(answer, given)).toMatchObject({ mark: 'check', why, proposal });
});

test.each([
  ['Paris', 'London'],
  ['Pacific Ocean', 'Atlantic Ocean'],
  ['John Lennon', 'John Wayne'],
  ['B', 'D'],
  ['1066', '1067'],
  ['1066', '1606'],
  ['Sixty', 'Sixteen'],
  ['Apollo 11', 'Apollo 13'],
  ['Henry VIII', 'Henry VII'],
  ['World War 2', 'World War One'],
  ['-40', '40'],
])('Q11: for %s, %s is wrong with no look', (answer, given) => {
  expect(judged(answer, given).mark).toBe('wrong');
});

test('Q11: repeating a word of the question earns nothing', () => {
  expect(judged('Blue whale', 'Killer whale', 'Which whale is the largest?').mark).toBe('wrong');
});

test('Q11: no number is ever taken for another', () => {
  const number = fc.oneof(
    fc.integer({ min: -3000, max: 3000 }),
    fc.integer().map((n) => n / 100),
  );
  const property = fc.property(number, number, fc.constantFrom('', 'Route '), (one, other, before) => {
    expect(judged(before + one, before + other).mark).toBe(one === other ? 'right' : 'wrong');
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('any text is judged, and is right as an answer to itself', () => {
  const property = fc.property(fc.string({ unit: 'binary', minLength: 1 }), fc.string(), (answer, other) => {
    expect(judged(answer, answer).mark).toBe('right');
    expect(['right', 'wrong', 'check']).toContain(judged(answer, other).mark);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['1,250', 1250],
  ['1 250', 1250],
  ['1\u202f250', 1250],
  ['1’250', 1250],
  ['3,5', 3.5],
  ['0,250', 0.25],
  ['1.250', 1.25],
  ['1.250.000', 1_250_000],
  ['1.250,5', 1250.5],
  ['1,250.5', 1250.5],
  ['-40', -40],
  ['– 40', -40],
  ['-£5', -5],
  ['£-5', -5],
  ['-.5', -0.5],
  ['about 8,849 m', 8849],
  ['20k', 20_000],
  ['2.5 million', 2_500_000],
  ['244 km²', 244],
  ['forty-two', 42],
  ['１２', 12],
  ['lots', null],
  ['', null],
  ['3 or 4', null],
  ['1/2', null],
  ['10²', null],
  ['1e5', null],
  ['9'.repeat(30), null],
])('Q9: %s is read as %s', (typed, value) => {
  expect(readNumber(typed)).toBe(value);
});

test('a number reads back as it is shown', () => {
  expect([1969, 12_500, -3.25].map((value) => formatNumber(value, 'en-GB'))).toEqual(['1969', '12,500', '-3.25']);
  const property = fc.property(fc.integer(), fc.constantFrom(1, 10, 1000), (whole, by) => {
    expect(readNumber(formatNumber(whole / by, 'en-GB'))).toBe(whole / by);
  });
  fc.assert(property, { seed: 1 });
});
