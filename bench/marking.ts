// Marks answers that the rules of marking were not written from: real misspellings, look-alike words and wrong options.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { judge } from '@/lib/marking/judge';

const [
  MISSPELLINGS = '/usr/lib/python3/dist-packages/codespell_lib/data/dictionary.txt',
  WORDS = '/usr/share/dict/american-english',
] = process.argv.slice(2);

type Case = [answer: string, given: string, text?: string];

const linesOf = (file: string) => readFileSync(file, 'utf8').split('\n');

/** Lines such as "abandonned->abandoned". Those with several corrections are left out. */
const misspellings = linesOf(MISSPELLINGS).flatMap((line): Case[] => {
  const [, given, answer] = /^([a-z]+)->([a-z]+)$/.exec(line) ?? [];
  return given && answer ? [[answer, given]] : [];
});

/** Every two words of the list that differ by one letter, changed or left out. */
function lookAlikes(): Case[] {
  const words = new Set(linesOf(WORDS).flatMap((word) => (/^[a-z]{3,}$/i.test(word) ? word.toLowerCase() : [])));
  const byPattern = new Map<string, string[]>();
  const pairs: Case[] = [];
  for (const word of words) {
    for (let at = 0; at < word.length; at++) {
      const [before, after] = [word.slice(0, at), word.slice(at + 1)];
      const others = byPattern.get(`${before}.${after}`) ?? [];
      for (const other of words.has(before + after) ? [...others, before + after] : others) pairs.push([word, other]);
      byPattern.set(`${before}.${after}`, [...others, word]);
    }
  }
  return pairs;
}

function rowsOf(name: string) {
  const text = readFileSync(new URL(`../questions/${name}.csv`, import.meta.url), 'utf8');
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

const wrongOptions = rowsOf('model-written-three-option').flatMap((row) => {
  const options = [row.answerA, row.answerB, row.answerC];
  const answer = options['ABC'.indexOf(row.correctAnswer ?? '')] ?? row.correctAnswer ?? '';
  return options.flatMap((given = ''): Case[] => (given === answer ? [] : [[answer, given, row.Question]]));
});

function report(name: string, cases: Case[]) {
  const judged = cases.map(([answer, given, text = '']) => judge({ text, answer }, given));
  const share = (count: number) => `${((100 * count) / cases.length).toFixed(1)}%`;
  const count = (mark: string) => judged.filter((one) => one.mark === mark).length;
  const proposed = judged.filter((one) => one.mark === 'check' && one.proposal === 'right').length;
  const cells = [cases.length, count('right'), share(count('check')), share(proposed), share(count('wrong'))];
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}

console.log('| Answers | Cases | Right unaided | To check | Proposed as right | Wrong with no look |');
console.log('|---|---|---|---|---|---|');
report('Real misspellings', misspellings);
report('Other words, one letter apart', lookAlikes());
report('The wrong options of the bundled questions', wrongOptions);
