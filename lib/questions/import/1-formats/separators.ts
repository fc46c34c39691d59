import { msg } from '../../../language/words';
import { most, SAMPLE_ROWS, tidy, TOO_MANY_ROWS, type Row } from '../rows';
import { endsAsQuestion, hasQuestionMark, isSum, looksLikeQuestion, roundHeading } from '../wording';
import { hasMarkup } from './markup';

// A separator of the writer's own, such as "---" or " = ", which shows itself by being on every line.

const RUN = / ?(?:[^\p{L}\p{N}\p{M}\s?？؟!¿¡'"‘’“”«»()[\]{}.,_$£€°。，、]+|\.{3,}|(?<=[\p{L}?])_{2,}(?=[\p{L}\d])) ?/gu;
const GAP = / {3,}/g;
/** These are part of the words, as in "half-time" and "R&D", or of an address. */
const IN_WORDS = /^(-| ?[&+%×÷<] ?|:\/\/)$/;
const MAX_LINE_LENGTH = 2000;
/** The share of lines that need it. */
const NEARLY_ALL = 0.7;

const tokensIn = (line: string) => [...(line.trim().match(RUN) ?? []), ...(line.trim().match(GAP) ? ['   '] : [])];

const isLong = (token: string) => token.trim().length > 1;

/** Spaces round a long one come and go, but " - " is not "-". */
const keyOf = (token: string) =>
  isLong(token) || /[=|~→]/.test(token) ? token.trim() : token.replace(/[–—]/, '-').replace(' :', ':');

/** Lower is surer. In "5 - 2 = 3" the dash is the question's. */
const rankOf = (key: string) => (isLong(key) ? 0 : /[-/*]/.test(key) ? 2 : /[:;]/.test(key) ? 3 : 1);

function split(line: string, key: string): string[] {
  if (key === '   ') return line.trim().split(GAP);
  return line
    .trim()
    .replace(RUN, (token) => (keyOf(token) === key ? '\n' : token))
    .split('\n');
}

/** Where a line has one too many, the one after the question mark is meant. */
function intoTwo(line: string, key: string): string[] | undefined {
  const [, question = '', rest = ''] = /^(.*[?？؟])([^?？؟]*)$/.exec(line) ?? [];
  const [token = ''] = rest.match(RUN) ?? [];
  return token && rest.startsWith(token) && keyOf(token) === key ? [question, rest.slice(token.length)] : undefined;
}

export interface Separated {
  rows: Row[];
  /** The usual number of cells. */
  width: number;
  /** It parts questions from answers, and not the halves of a sentence or a setting. */
  distinct: boolean;
}

function separate(lines: string[], key: string, sample: string[]): Separated | undefined {
  const grid = sample.map((line) => split(line, key).map(tidy)).filter((cells) => cells.length > 1);
  const width = grid.map(({ length }) => length).sort((a, b) => a - b)[Math.floor((grid.length - 1) / 2)] ?? 2;
  // A bullet, a label such as "Science: ", or something after which the question is still to come.
  const cutsQuestion = (cells: string[]) => hasQuestionMark(cells.at(-1) ?? '') && !endsAsQuestion(cells.at(-1) ?? '');
  const afterAnswer = ([first = '']: string[]) => hasQuestionMark(first) && !endsAsQuestion(first);
  const labels = ([first = '', second = '']: string[]) =>
    !first ||
    (width === 2 && !looksLikeQuestion(first) && (rankOf(key) > 1 || /^\w?\d+$/.test(first)) && endsAsQuestion(second));
  const inWords = ([first = '', second = '']: string[]) =>
    !isLong(key) &&
    key !== ' - ' &&
    ((/\d$/.test(first) && /^\d/.test(second) && key !== '=' && width === 2) ||
      (width === 2 && endsAsQuestion(second)));
  const offersBoth = ([first = '', second = '']: string[]) => /\btrue$/i.test(first) && /^false\W?$/i.test(second);
  if ([cutsQuestion, afterAnswer, labels, inWords, offersBoth].some((test) => most(grid, test))) return undefined;

  const fault = key.trim()
    ? msg('The line has "{separator}" more often than the others, so it is unclear where its answer starts.', {
        separator: key.trim(),
      })
    : msg('The line has a wide gap more often than the others, so it is unclear where its answer starts.');
  const rows = lines.flatMap((line, index): Row[] => {
    if (!/[\p{L}\p{N}]/u.test(line)) return [];
    const number = index + 1;
    if (line.length > MAX_LINE_LENGTH) return [{ number, cells: [], fault: msg('The row is far too long.') }];
    const cells = roundHeading([line]) ? [line] : (width === 2 && intoTwo(line, key)) || split(line, key);

    return [cells.length > width ? { number, cells, fault } : { number, cells }];
  });
  const sums = key === '=' && most(grid, ([first = '']) => isSum(first));
  // What ends in a full stop is a sentence that happens to have a colon in it.
  const defines =
    most(grid, ([first, second = '']) => looksLikeQuestion(first) && !/[.!;,{]$/.test(second)) && grid.length > 2;
  const distinct = sums || defines || ((isLong(key) || /[~→]/.test(key) || key === ' - ') && key !== '...');
  return { rows: rows.slice(0, TOO_MANY_ROWS), width, distinct };
}

export function bySeparator(lines: string[]): Separated | undefined {
  const filled = lines.slice(0, SAMPLE_ROWS).filter((line) => /[\p{L}\p{N}]/u.test(line) && !roundHeading([line]));
  const sample = filled.map((line) => line.slice(0, MAX_LINE_LENGTH));
  const counts = new Map<string, number>();
  for (const line of sample)
    for (const key of new Set(tokensIn(line).map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
  const tagged = most(sample, hasMarkup);
  const least = Math.max(2, Math.floor(sample.length * NEARLY_ALL + 0.5));
  const keys = [...counts].filter(
    ([key, count]) => count >= least && !IN_WORDS.test(key) && !(tagged && /[<>/]/.test(key)),
  );
  keys.sort(([a, countOfA], [b, countOfB]) => countOfB - countOfA || rankOf(a) - rankOf(b));
  for (const [key] of keys) {
    const found = separate(lines, key, sample);
    if (found) return found;
  }
  return undefined;
}
