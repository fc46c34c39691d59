import { parse, type GIFTQuestion, type NumericalFormat, type TextChoice, type TextFormat } from 'gift-pegjs';
import { msg } from '../../../language/words';
import { most, SAMPLE_ROWS, TOO_MANY_ROWS, type Sheet } from '../rows';
import { sheetOf, type Entry } from './entries';
import { hasMarkup, hasMedia, NEEDS_MEDIA, withoutMarkup } from './markup';

// Moodle's GIFT format. Each question is parsed by itself, so that a slip costs only that one.

const ANSWERS = /(?<!\\)\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])/;
const CATEGORY = /^\s*\$CATEGORY:(.*)/;
const MAX_BLOCK_LENGTH = 50_000;

interface Block {
  line: number;
  source: string;
  round?: string;
}

function blocksOf(lines: string[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let round: string | undefined;
  for (const [index, line] of lines.entries()) {
    const path = CATEGORY.exec(line)?.[1];
    if (path !== undefined) round = path.split('/').at(-1)?.trim();
    if (path !== undefined || !line.trim()) open = undefined;
    else if (line.trimStart().startsWith('//')) continue;
    else if (open) open.source += `\n${line}`;
    else if (blocks.push((open = { line: index + 1, source: line, round })) >= TOO_MANY_ROWS) break;
  }
  return blocks;
}

/** Moodle lets these pass unescaped where they can mean nothing else, and the parser does not. */
function escaped(source: string): string {
  const title = /^\s*::.*?::/s.exec(source)?.[0] ?? '';
  const body = source.slice(title.length);
  const [open, close] = [body.search(/(?<!\\)\{/), body.search(/(?<!\\)\}/) + 1];
  if (open < 0 || close <= open) return source;
  const [before, answers, after] = [body.slice(0, open), body.slice(open, close), body.slice(close)];
  const words = (text: string) => text.replace(/(?<!\\)[:=#~]/g, '\\$&');
  const inner = /^\{\s*#/.test(answers) ? answers : answers.replace(/(?<!\\):/g, '\\:');
  return `${words(before)}${inner}${words(after)}`.trim();
}

const plain = ({ format, text }: TextFormat) => (format === 'html' || hasMarkup(text) ? withoutMarkup(text) : text);

const worth = ({ weight, isCorrect }: Pick<TextChoice, 'weight' | 'isCorrect'>) => weight ?? (isCorrect ? 100 : 0);

function fromChoices(choices: TextChoice[]): Partial<Entry> {
  const options = choices.map(({ text }) => plain(text));
  const [best, ...equals] = choices.filter((choice) => worth(choice) === 100);
  if (best && equals.length === 0) return { options, answer: plain(best.text) };
  const right = choices.map((choice) => worth(choice) > 0);
  return { kind: 'several', options: options.map((option, place) => (right[place] ? `✓ ${option}` : option)) };
}

function fromNumber({ number, range, numberLow = 0, numberHigh = 0 }: NumericalFormat): Partial<Entry> {
  const exact = (value: number) => Number(value.toPrecision(15));
  const margin = number === undefined ? exact((numberHigh - numberLow) / 2) : (range ?? 0);
  return { kind: 'number', answer: String(number ?? exact((numberLow + numberHigh) / 2)), margin };
}

function answersOf(question: GIFTQuestion): Partial<Entry> {
  switch (question.type) {
    case 'MC':
      return fromChoices(question.choices);
    case 'TF':
      // eslint-disable-next-line showcaller/prose -- it becomes part of the file’s questions, which are not translated
      return { options: ['True', 'False'], answer: question.isTrue ? 'True' : 'False' };
    case 'Short': {
      const [answer, ...accepted] = question.choices.filter((one) => worth(one) === 100).map(({ text }) => plain(text));
      return { kind: accepted.length > 0 ? 'typed' : undefined, answer, accepted };
    }
    case 'Numerical': {
      const { choices } = question;
      const best = Array.isArray(choices) ? choices.find((one) => worth(one) === 100)?.text : choices;
      return best ? fromNumber(best) : {};
    }
    case 'Matching':
      return { fault: msg('A matching question cannot be played. Write each pair as a question.') };
    default:
      return {
        fault: msg('This has no answer between {open} and {close}, so it cannot be played.', { open: '{', close: '}' }),
      };
  }
}

function entryOf({ line, source, round }: Block): Entry {
  const unread = { line, round, text: source.slice(0, 200) };
  if (source.length > MAX_BLOCK_LENGTH) return { ...unread, fault: msg('The question is far too long.') };
  try {
    const [question] = parse(escaped(source));
    if (!question || question.type === 'Category') return unread;
    const feedback = 'globalFeedback' in question ? question.globalFeedback : null;
    const entry = { line, round, text: plain(question.stem), note: feedback ? plain(feedback) : undefined };
    return { ...entry, ...(hasMedia(question.stem.text) ? { fault: NEEDS_MEDIA } : answersOf(question)) };
  } catch {
    const fault = msg(
      'This is not valid GIFT. Leave a blank line between questions, and put {backslash} before {signs} in the words.',
      { backslash: '\\', signs: '= ~ # { }' },
    );
    return { ...unread, fault };
  }
}

export function giftSheet(lines: string[]): Sheet | undefined {
  const sample = blocksOf(lines.slice(0, SAMPLE_ROWS));
  // A table is one block, and may have such braces in a cell.
  const isGift = ({ source }: Block) =>
    source.length < MAX_BLOCK_LENGTH &&
    (/^\s*::.*::/.test(source) || ANSWERS.test(source) || /\{[^{}]*\}\s*$/.test(source));
  return sample.some(({ source }) => ANSWERS.test(source)) && most(sample, isGift)
    ? sheetOf(blocksOf(lines).map(entryOf))
    : undefined;
}
