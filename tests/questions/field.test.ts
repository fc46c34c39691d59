import { describe, expect, test } from 'vitest';
import { fixture } from './support';
import { readSource } from './previewing';

const expected = JSON.parse(fixture('field/expected.json').toString());

/** The order of options is free where the right answer has a column of its own. */
const outline = (name: string, questions) =>
  questions.map(({ text, answer, options }) => ({
    text,
    answer,
    options: name.includes('wrong-answers') ? options.toSorted() : options,
  }));

const WAYS: Record<string, (text: string) => string> = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'blank lines round it': (text) => `\n\n${text}\n\n`,
  'spaces after each line': (text) => text.replaceAll('\n', '  \n'),
};

describe.each(Object.keys(expected))('%s', (name) => {
  const check = async (source) => {
    const { questions, problems } = await readSource(source);
    expect([outline(name, questions), problems]).toEqual([outline(name, expected[name]), []]);
  };
  test('reads as expected', () => check(fixture(`field/${name}`)));
  if (!name.endsWith('.xlsx'))
    test.each(Object.keys(WAYS))('with %s', (way) => check(WAYS[way](fixture(`field/${name}`).toString())));
});
