import { expect, test } from 'vitest';
import { splitMaths } from '@/lib/questions/maths';

test.each([
  ['What is $x^2$ when $x = 3$?', ['What is ', 'x^2', ' when ', 'x = 3', '?']],
  ['$\\frac{1}{2}$', ['', '\\frac{1}{2}', '']],
  ['($a$, $2$)', ['(', 'a', ', ', '2', ')']],
  ['With $5, what is $5^2$?', ['With $5, what is ', '5^2', '?']],
])('%s has maths', (text, parts) => expect(splitMaths(text)).toEqual(parts));

test.each([
  'It costs $5 or $10',
  'From $5-$10',
  '$5/$10',
  'Was it 5$ or 10$?',
  'US$ and AU$',
  'A$AP Rocky and Ke$ha',
  'Rated $$ or $$$',
  'It is \\$x\\$',
  '$',
  '',
])('%j stays text', (text) => expect(splitMaths(text)).toEqual([text]));
