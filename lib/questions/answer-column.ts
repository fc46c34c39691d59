import type { Entry } from './entries';
import { fold, quote } from './rows';

/** What the answer column holds. "either" is a file that mixes text and letters, or gives no sign. */
export type AnswerStyle = 'text' | 'letter' | 'number' | 'either';

const LETTER = /^(?:(?:answer|option|choice) ?)?\(?([a-c])[).]?$/i;
const POSITION = /^[0-4]$/;

/** Only rows that can be read in one way have a say. They then settle the rows that can be read in two. */
export function answerStyle(entries: Entry[]): AnswerStyle {
  let [texts, letters, numbers] = [0, 0, 0];
  for (const entry of entries) {
    if (entry.fault || entry.options.length === 0) continue;
    if (POSITION.test(entry.answer)) {
      if (byText(entry) === undefined) numbers++;
    } else if (byLetter(entry) !== undefined) {
      if (byText(entry) === undefined && mentioning(entry).length === 0 && !hasLetterOptions(entry)) letters++;
    } else if (byText(entry) !== undefined) texts++;
  }
  if (numbers > 0 && numbers >= texts + letters) return 'number';
  if (texts > 0 === letters > 0) return 'either';
  return texts > 0 ? 'text' : 'letter';
}

/** The right answer as the screens will show it, or why it is in doubt. */
export function rightAnswer(entry: Entry, style: AnswerStyle): { answer: string } | string {
  const shown = quote(entry.answer);
  if (entry.options.length === 0) {
    const pointsAtNothing = style === 'letter' && LETTER.test(entry.answer);
    return pointsAtNothing
      ? `The answer is the letter ${shown}, but the row has no options.`
      : { answer: entry.answer };
  }
  if (style === 'number' && POSITION.test(entry.answer)) {
    return `The answer ${shown} may be an option's number. Give its letter (A, B or C) or its text.`;
  }

  const [text, letter] = [byText(entry), byLetter(entry)];
  if (letter === undefined) {
    if (text !== undefined) return { answer: text };
    return `The answer ${shown} is not one of the options (${entry.options.map(quote).join(', ')}), nor A, B or C.`;
  }
  if (style === 'letter') return { answer: letter };
  if (style === 'text' && text !== undefined) return { answer: text };

  const mentions = mentioning(entry);
  const rival = text ?? (mentions.includes(letter) ? letter : mentions[0]);
  if (rival !== undefined && rival !== letter) {
    return `The answer ${shown} could mean ${quote(rival)} or, as a letter, ${quote(letter)}. Give every answer in the file as a letter, or every one as its full text.`;
  }
  if (text === undefined && hasLetterOptions(entry)) {
    return `The answer ${shown} is not one of the options, which are letters themselves. Give the option's text.`;
  }
  return { answer: letter };
}

function hasLetterOptions({ options }: Entry): boolean {
  return options.every((option) => /^\p{L}$/u.test(option));
}

function byText({ answer, options }: Entry): string | undefined {
  return options.find((option) => option && fold(option) === fold(answer));
}

function letterOf(answer: string): string | undefined {
  return LETTER.exec(answer)?.[1]?.toUpperCase();
}

function byLetter({ answer, options }: Entry): string | undefined {
  const letter = letterOf(answer);
  return letter && options['ABC'.indexOf(letter)];
}

/** The options for which the letter may be short, as "C" is for "Vitamin C". The article in "A dog" is not one. */
function mentioning({ answer, options }: Entry): string[] {
  const letter = letterOf(answer) ?? '';
  const words = (option: string) => option.replace(/^A (?!major|minor|flat|sharp)/, '').split(/[ -]/);
  return options.filter((option) => words(option).includes(letter));
}
