import { most } from '../../rows';
import { hasQuestionMark, roundHeading } from '../../wording';
import { isKnown } from './labels';

// Labels that only the whole text shows to be labels are rewritten as the usual ones.

type Rewrite = (lines: string[]) => string[];

/** "1 Which…", "2 Who…", with nothing after the number. */
const bareNumbers: Rewrite = (lines) => {
  const numberOf = (line: string) => Number(/^(\d{1,4}) (?=[\p{Lu}¿"“])/u.exec(line)?.[1]);
  const numbers = lines.map(numberOf).filter(Boolean);
  const counts =
    numbers.length > 1 && numbers.every((number, at) => number === 1 || number === (numbers[at - 1] ?? 0) + 1);
  return counts ? lines.map((line) => (numberOf(line) ? line.replace(' ', '. ') : line)) : lines;
};

/** Questions under letters or Roman numerals. */
const letteredQuestions: Rewrite = (lines) => {
  const label = /^\(?([a-z]|[ivxl]{2,6})[.)] /i;
  const asking = lines.filter(hasQuestionMark);
  if (!most(asking, (line) => label.test(line) && !/^q/i.test(line)) || asking.length < 2) return lines;
  const all = asking.length * 2 > lines.filter((line) => label.test(line)).length;
  return lines.map((line) => (all || hasQuestionMark(line) ? line.replace(label, 'Q: ') : line));
};

/** "Kysymys:" before every question, and "Vastaus:" once after each. */
const foreignLabels: Rewrite = (lines) => {
  const labelOf = (line = '') => {
    const label = /^(\p{L}{2,}(?: \p{L}+)?)(?: \d+)? ?[:：]/u.exec(line)?.[1];
    return label && !roundHeading([line]) ? label : undefined;
  };
  const asking = lines.filter(hasQuestionMark);
  const counts = new Map<string, number>();
  for (const label of lines.flatMap((line) => labelOf(line) ?? [])) counts.set(label, (counts.get(label) ?? 0) + 1);
  const asked = labelOf(asking[0]);
  const question = asked && asking.every((line) => labelOf(line) === asked) ? asked : undefined;
  const needed = question ? counts.get(question) : asking.length;
  const [answer, rival] = [...counts].filter(
    ([label, count]) => label !== question && count > 1 && count >= (needed ?? 0),
  );
  if (!answer || rival || asking.length === 0 || isKnown(`${answer[0]}: x`)) return lines;
  // eslint-disable-next-line showcaller/prose -- a label that the importer reads
  const known = { [answer[0]]: 'Answer: ', ...(question && !isKnown(`${question}: x`) && { [question]: 'Q: ' }) };
  return lines.map((line) => {
    const label = labelOf(line) ?? '';
    return Object.hasOwn(known, label) ? line.replace(/^[^:：]*. ?/, known[label] ?? '') : line;
  });
};

/** "A1." and "A2.", one under the other, are a list of answers. */
const listedAnswers: Rewrite = (lines) => {
  const label = /^(?:a|answer )(\d{1,4})[.:)] /i;
  const isListed = (at: number) => label.test(lines[at - 1] ?? '') || label.test(lines[at + 1] ?? '');
  const asked = lines.filter((line) => /^q/i.test(line) && isKnown(line)).length;
  const firsts = lines.filter((line) => label.exec(line)?.[1] === '1').length;
  // Options may be labelled so too, but start again under each question.
  return asked > firsts * 1.5 ? lines.map((line, at) => (isListed(at) ? line.replace(label, '$1. ') : line)) : lines;
};

const cyrillicLetters: Rewrite = (lines) => {
  if (!lines.some((line) => /^б[.)] /i.test(line))) return lines;
  const latin = (letter: string) => 'abcde'.charAt('абвгд'.indexOf(letter.toLowerCase()));
  return lines.map((line) => line.replace(/(?<=^\*?|: )[абвгд](?=[.)] |\)?$)/i, latin));
};

export const relabelled = (lines: string[]): string[] =>
  [bareNumbers, letteredQuestions, listedAnswers, cyrillicLetters, foreignLabels].reduce(
    (text, rewrite) => rewrite(text),
    lines,
  );
