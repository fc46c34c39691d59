import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES, localeOf, PSEUDO } from '@/lib/language/languages';
import { judge } from '@/lib/marking/judge';
import { ENGLISH, lexiconOf } from '@/lib/marking/lexicon';
import { parseMoney } from '@/lib/marking/read-money';
import { formatNumber, readNumber } from '@/lib/marking/read-number';
import { translator } from '../support/language';

const lexicon = (language) => lexiconOf(translator(language));

const NUMBERS = {
  de: {
    '1.250': 1250,
    '3,5': 3.5,
    '1,250': 1.25,
    '3.5': 3.5,
    '1.250,5': 1250.5,
    '1,250,000': 1_250_000,
    einundzwanzig: 21,
    zweihundertdrei: 203,
    hundertundeins: 101,
    fuenfzehn: 15,
    Dreißig: 30,
    neunzehnhundertvierundachtzig: 1984,
    dreihundertzwölftausendsechs: 312_006,
    'eine Million': 1e6,
    '2,5 Mio.': 2_500_000,
    '3 Mrd': 3e9,
    'eine Billion': 1e12,
    'minus vierzig': -40,
    'drei Komma eins vier': 3.14,
    'forty-two': 42,
    Achtung: null,
    dreivier: null,
    'drei oder vier': null,
  },
  es: {
    '1.250': 1250,
    '3,5': 3.5,
    'treinta y dos': 32,
    veintidós: 22,
    veintiún: 21,
    doscientos: 200,
    'ciento cinco': 105,
    'mil novecientos ochenta y cuatro': 1984,
    'quinientas mil': 500_000,
    'dos mil millones': 2e9,
    'un billón': 1e12,
    'menos diez': -10,
    'tres coma catorce': 3.14,
    'dos y tres': null,
    dosis: null,
  },
  fr: {
    '1 250': 1250,
    '1,250': 1.25,
    '3,5': 3.5,
    'dix-sept': 17,
    'vingt et un': 21,
    'soixante et onze': 71,
    'soixante-dix-neuf': 79,
    'quatre-vingts': 80,
    'quatre-vingt-un': 81,
    'quatre-vingt-dix-sept': 97,
    'nonante-deux': 92,
    'deux cent quatre-vingt-douze': 292,
    'mille neuf cent quatre-vingt-quatre': 1984,
    'trois milliards': 3e9,
    'moins 5': -5,
    beaucoup: null,
  },
  pt: {
    '1.250': 1250,
    '3,5': 3.5,
    'vinte e três': 23,
    dezesseis: 16,
    dezasseis: 16,
    catorze: 14,
    'cento e vinte e três': 123,
    'duzentas e duas': 202,
    'dois mil e um': 2001,
    'um bilhão': 1e9,
    'mil milhões': 1e9,
    '1,5 milhão': 1_500_000,
    'dois e três': null,
  },
  it: {
    '1.250': 1250,
    '3,5': 3.5,
    ventotto: 28,
    ventuno: 21,
    trentatré: 33,
    centottanta: 180,
    centootto: 108,
    duemila: 2000,
    millenovecentottantaquattro: 1984,
    'due milioni e trecentomila': 2_300_000,
    '4 mld': 4e9,
    'meno sei': -6,
    ottone: null,
  },
};

describe.each(Object.entries(NUMBERS))('in %s', (language, numbers) => {
  test.each(Object.entries(numbers))('%s is read as %s', (typed, value) => {
    expect(readNumber(typed, lexicon(language))).toBe(value);
  });
});

test.each(Object.keys(LANGUAGES))('in %s, a number and an amount read back as they are shown', (language) => {
  const property = fc.property(fc.integer(), fc.constantFrom(1, 10, 1000), (whole, by) => {
    expect(readNumber(formatNumber(whole / by, localeOf(language)), lexicon(language))).toBe(whole / by);
    const euros = (whole / 100).toLocaleString(localeOf(language), { style: 'currency', currency: 'EUR' });
    expect(parseMoney(euros, 'EUR', lexicon(language))).toBe(whole);
  });
  fc.assert(property, { seed: 1 });
});

const QUESTIONS = {
  de: 'Wie heißt das?',
  es: '¿Cómo se llama?',
  fr: 'Quel est son nom ?',
  pt: 'Qual é o nome?',
  it: 'Qual è il nome?',
};

function outcome(language, text, answer, given) {
  const judged = judge({ text, answer }, given, lexicon(language));
  return judged.mark === 'check' ? `likely ${judged.proposal}` : judged.mark;
}

test.each([
  ['de', 'Die Zauberflöte', 'zauberfloete', 'right'],
  ['de', 'München', 'Munchen', 'right'],
  ['de', 'Muenchen', 'München', 'right'],
  ['de', 'The Beatles', 'die Beatles', 'right'],
  ['de', 'Tom & Jerry', 'Tom und Jerry', 'right'],
  ['de', '1.250', '1250', 'right'],
  ['de', '21', 'ein und zwanzig', 'right'],
  ['de', 'Eine Billion', 'eine Milliarde', 'wrong'],
  ['de', 'Heinrich VIII.', 'Heinrich der Achte', 'likely right'],
  ['de', '12', 'zwölv', 'likely right'],
  ['de', 'Slowenien', 'Slowakei', 'wrong'],
  ['de', 'Amerikanisch-Samoa', 'Samoa', 'likely wrong'],
  ['es', 'Guinea Ecuatorial', 'Guinea', 'likely wrong'],
  ['it', 'Bosnia ed Erzegovina', 'Erzegovina', 'likely right'],
  ['it', 'Irlanda', 'Islanda', 'likely wrong'],
  ['de', 'Irland', 'Island', 'likely wrong'],
  ['de', 'Köln', 'Köln oder Bonn', 'likely wrong'],
  ['es', 'El Quijote', 'quijote', 'right'],
  ['es', '3.º', 'tercero', 'right'],
  ['es', 'Océano Pacífico', 'Pacífico', 'likely right'],
  ['es', 'Corea del Sur', 'Corea', 'likely wrong'],
  ['fr', 'L’Étranger', 'etranger', 'right'],
  ['fr', 'Eau', "l'eau", 'right'],
  ['fr', 'L’eau', 'leau', 'right'],
  ['fr', '21e', 'vingt et unième', 'right'],
  ['fr', 'Jeanne d’Arc', 'Jeanne Darc', 'right'],
  ['fr', 'La mineur', 'mineur', 'likely right'],
  ['pt', 'Os Lusíadas', 'lusiadas', 'right'],
  ['pt', 'O positivo', 'A positivo', 'likely wrong'],
  ['pt', 'Rio Amazonas', 'Rio Negro', 'wrong'],
  ['it', 'Gli Uffizi', 'uffizi', 'right'],
  ['it', 'Un’arancia', "l'arancia", 'right'],
  ['it', '28', 'ventotto', 'right'],
  ['it', '28', 'ventuno', 'wrong'],
])('asked in %s, for %s, %s is %s', (language, answer, given, expected) => {
  expect(outcome(language, QUESTIONS[language], answer, given)).toBe(expected);
});

test.each([
  ['de', 'The Beatles', 'Beatles', 'right'],
  ['de', 'The Beatles', 'Die Beatles', 'right'],
  ['de', 'Die Hard', 'die hard', 'right'],
  ['de', 'Die Hard', 'Hard', 'likely right'],
  ['de', 'Die Hard', 'Die Hart', 'likely right'],
  ['de', 'Elf', 'elf', 'right'],
  ['de', 'Elf', '11', 'wrong'],
  ['de', 'Seven', 'sieben', 'right'],
  ['de', '1,250', '1.250', 'right'],
  ['de', '1,250', '1,250', 'right'],
  ['de', 'Austria', 'Oesterreich', 'likely right'],
  ['de', 'Austria', 'Australien', 'wrong'],
  ['es', 'Los Angeles', 'Angeles', 'likely right'],
  ['fr', 'Germany', 'l’Allemagne', 'likely right'],
])('asked in English in a room in %s, for %s, %s is %s', (language, answer, given, expected) => {
  expect(outcome(language, 'Which one is it?', answer, given)).toBe(expected);
});

test('a question with no telling word is taken to be in the room’s language', () => {
  const marks = ['1500', 'mil quinientos', '1,5'].map((given) => outcome('es', 'Calcula 500 x 3', '1.500', given));
  expect(marks.map((mark) => mark === 'right')).toEqual([true, true, false]);
});

test('both spellings of a right answer are one group', () => {
  const keyOf = (given) => judge({ text: QUESTIONS.de, answer: 'München' }, given, lexicon('de')).key;
  expect(keyOf('Muenchen')).toBe(keyOf('München'));
});

test('the pseudo-language reads as English does', () => expect(lexicon(PSEUDO)).toBe(ENGLISH));

test.each([
  ['de', '1.250', 1250_00],
  ['de', '3,5', 3_50],
  ['de', '1,250 Mio.', 1_250_000_00],
  ['de', '20 Tsd. €', 20_000_00],
  ['de', '50 ct', 50],
  ['de', '1,250,000', 1_250_000_00],
  ['es', '20 mil', 20_000_00],
  ['es', '1 millón', 1_000_000_00],
  ['es', '0,5 mil millones', 500_000_000_00],
  ['fr', '1 250,50 €', 1250_50],
  ['fr', '2 M€', 2_000_000_00],
  ['pt', 'R$ 1,5 mi', 1_500_000_00],
  ['pt', '50 centavos', 50],
  ['it', '20mila', 20_000_00],
])('in %s, the amount %s is %i cents', (language, typed, amount) => {
  expect(parseMoney(typed, 'EUR', lexicon(language))).toBe(amount);
});
