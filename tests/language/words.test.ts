import { expect, test } from 'vitest';
import { preferredLanguage, PSEUDO } from '@/lib/language/languages';
import { listOf, msg, numberOf, ordinal } from '@/lib/language/words';
import { moneyOf } from '@/lib/money';
import { translator } from '../support/language';

test.each([
  ['de-AT,de;q=0.9,en;q=0.8', 'de'],
  ['nl-NL, fr;q=0.9', 'fr'],
  ['PT-br', 'pt'],
  ['en-US,de', 'en'],
  ['constructor', 'en'],
  ['*', 'en'],
  [undefined, 'en'],
])('a browser that asks for %s gets %s', (wanted, language) => expect(preferredLanguage(wanted)).toBe(language));

test.each([
  ['en', '£1,250.50', '2nd', 'Ann, Bo and Cy', '−7.5'],
  ['de', '1.250,50 £', '2.', 'Ann, Bo und Cy', '−7,5'],
  ['es', '1250,50 £', '2.º', 'Ann, Bo y Cy', '−7,5'],
  ['fr', '1 250,50 £', '2e', 'Ann, Bo et Cy', '−7,5'],
  ['pt', '£ 1.250,50', '2º', 'Ann, Bo e Cy', '−7,5'],
  ['it', '1250,50 £', '2º', 'Ann, Bo e Cy', '−7,5'],
])('money, ordinals, lists and numbers in %s', (language, ...expected) => {
  const words = [moneyOf(125_050, 'GBP'), ordinal(2), listOf(['Ann', 'Bo', 'Cy']), numberOf(-7.5)];
  // Versions of Node disagree over whether Italian groups four digits.
  const plain = (text) => (language === 'it' ? text.replace('1.250', '1250') : text).replace(/\s/g, ' ');
  expect(words.map(translator(language).say).map(plain)).toEqual(expected);
});

test.each(['Undo', '{name}', '<b>x</b>', "'{", '#'])('the name %j is never read as a phrase', (name) => {
  const { say } = translator('de');
  expect([say(name), say(msg('{name} has no phone.', { name })).includes(name)]).toEqual([name, true]);
});

test('the pseudo-language stretches a phrase’s own words, and leaves its values and what people type alone', () => {
  const { say } = translator(PSEUDO);
  const phrase = '{name} has {count, plural, one {# cat} other {# cats}}';
  expect(say(msg(phrase, { name: 'Ann', count: 2 }))).toBe('Ann háás 2 cááts');
  expect(say(msg('typed|the, a'))).toBe('the, a');
});
