import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '@/lib/language/languages';
import { shortKey } from '@/lib/language/short-key';
import { faultsOfCatalogue, faultsOfTranslation, faultsOfUse } from '@/scripts/phrases/check';
import { extract, phrasesOf, usesIn } from '@/scripts/phrases/extract';
import { CATALOGUES } from '../support/language';

const uses = extract();
const phrases = phrasesOf(uses);

test('every phrase in the source is written out, and given the values that it names', () => {
  expect(phrases.length).toBeGreaterThan(1500);
  expect(uses.flatMap((use) => faultsOfUse(use).map((fault) => `${use.file}:${use.line} ${fault}`))).toEqual([]);
});

test('no two phrases share a short key', () => expect(new Set(phrases.map(shortKey)).size).toBe(phrases.length));

describe.each(Object.keys(LANGUAGES).filter((code) => code !== 'en'))('the catalogue for %s', (language) => {
  const catalogue = JSON.parse(readFileSync(join(CATALOGUES, `${language}.json`), 'utf8'));

  test('has every phrase and no other, each with its placeholders', () =>
    expect(faultsOfCatalogue(phrases, catalogue)).toEqual([]));

  test('says where it came from, and has a glossary', () => {
    expect(catalogue.origin).not.toBe('');
    expect(Object.keys(catalogue.glossary)).toContain('round');
  });

  test('names a real currency', () =>
    expect(Intl.supportedValuesOf('currency')).toContain(catalogue.phrases['code of the usual currency|GBP']));

  test('has an animal for each avatar, and makes up names that are short enough', () => {
    const list = (start) => catalogue.phrases[phrases.find((phrase) => phrase.startsWith(start))].split(', ');
    const [animals, traits] = [list('list in this order|Fox'), list('list of words that fit any animal|')];
    const longest = (words) => Math.max(...words.map(({ length }) => length));
    expect(new Set(animals).size).toBe(16);
    expect(longest(animals) + longest(traits)).toBeLessThan(24);
  });
});

const COUNTED = '{name} has {count, plural, one {# point} other {# <b>points</b>}}.';

test.each([
  [COUNTED, '{name} hat {count, plural, one {# Punkt} other {# <b>Punkte</b>}}.', []],
  [COUNTED, '{name}: {count} <b>P.</b>', []],
  [COUNTED, '', ['is not translated']],
  [COUNTED, '{name} hat {count, plural, one {# <b>Punkt</b>}}.', ['is not a valid ICU message']],
  [COUNTED, '{Name}: {count} <b>P.</b>', ['uses "Name" as the English does not', 'leaves out "name"']],
  [COUNTED, '{name}: {count} P.', ['leaves out "b"']],
  [COUNTED, '{name, plural, other {#}}: {count} <b>P.</b>', ['uses "name" as the English does not']],
  ['{took, number, ::.0} s', '{took, number, ::.0}\u00a0s', []],
  ['{took, number, ::.0} s', '{took, number,\u00a0::.0} s', ['writes "took" in another style']],
  ['Turn of {name}', "Tour d'{name}", ['is not a valid ICU message']],
  ['verb|Close', 'verb|Schließen', ['is not a valid ICU message']],
  [
    '{who, select, you {You win} other {They win}}',
    '{who, select, du {Sieg} other {Sieg}}',
    ['uses "who" as the English does not'],
  ],
])('%j as %j: %j', (phrase, translation, faults) => expect(faultsOfTranslation(phrase, translation)).toEqual(faults));

test.each([
  ["t('Hello, {name}', { name })", []],
  ["msg('Hello, {name}')", ['is given no "name"']],
  ["rich('Hello', { b: bold })", ['has no place for "b"']],
  ['t(`Hello, ${name}`)', ['has a phrase that is not written out']],
  ["msg('Ann’s|Hello')", ['has a context that is not just plain words']],
  ["msg('Hello, {name')", ['is not a valid ICU message']],
])('the call %s: %j', (call, faults) => expect(usesIn('a.ts', call).flatMap(faultsOfUse)).toEqual(faults));
