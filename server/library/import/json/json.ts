import { unescape } from 'node:querystring';
import { decodeHTMLStrict } from 'entities/decode';
import { msg, type Phrase } from '@/lib/language/words';
import { nameColumns, namesRounds } from '@/lib/questions/import/2-tables/headings';
import { letterFor, MAX_COLUMNS, TOO_MANY, TOO_MANY_ROWS, type Row, type Sheet } from '@/lib/questions/import/rows';
import { MAX_CATEGORY_LENGTH } from '@/lib/questions/question';
import { shortened } from '@/lib/words';
import { namesOptionsById, withAnswerInWords } from './option-ids';
import { findRecords, isItem, type Found, type Item } from './records';

const MAX_LIST = 26;
const TEXT_KEY = /^(text|answer|option|choice|label|value|title|content|body)(_?text)?$/i;
const RIGHT_KEY = /^(is_?)?(correct|right)(_?answer)?$/i;
const ANSWERS_KEY = /^((correct|right|incorrect|wrong)(_?answers?)?|distractors|options|choices)$/i;

export const looksLikeJson = (text: string): boolean => /^\s*(\{\s*["}]|\[\s*([{\]]|\[\s*["{[]))/.test(text);

/** One document, or one on each line. */
function parse(text: string): unknown {
  const lines = text.trim().split(/\s*[\r\n]\s*/);
  const oneALine = lines.length > 1 && lines.every((line) => line.startsWith('{') && line.endsWith('}'));
  return JSON.parse(oneALine ? `[${lines.join()}]` : text.trim());
}

/** The records as a table: their keys are the header, in row 0, so the first record is row 1. */
export function jsonSheets(text: string): Sheet[] | Phrase {
  let parsed: unknown;
  try {
    parsed = parse(text);
  } catch (fault) {
    return msg('The file is not valid JSON: {cause}.', { cause: (fault as Error).message });
  }
  const records = findRecords(parsed);
  if (records.length === 0)
    return msg('The file has no questions. It needs records such as {example}.', {
      example: '{"question": "…", "answer": "…"}',
    });
  if (records.length >= TOO_MANY_ROWS) return TOO_MANY;

  const byId = namesOptionsById(records.map(({ item }) => item).filter(isItem));
  const columns = new Map<string, number>();
  const rows = records.map(({ item }, index): Row => {
    const number = index + 1;
    if (Array.isArray(item) && !isItem(records[0]?.item))
      return { number, cells: item.slice(0, MAX_COLUMNS).map((one) => textOf(one, decodeHTMLStrict)) };
    if (!isItem(item)) return { number, cells: [], fault: msg('This entry is not a question.') };
    const cells: string[] = [];
    for (const [heading, cell] of cellsOf(byId ? withAnswerInWords(item) : item)) {
      if (!columns.has(heading) && columns.size < MAX_COLUMNS - 2) columns.set(heading, columns.size);
      const at = columns.get(heading);
      if (at !== undefined) cells[at] = cell;
    }
    return { number, cells: Array.from(cells, (cell = '') => cell) };
  });
  return [
    { name: '', rows: columns.size > 0 ? withNames({ number: 0, cells: [...columns.keys()] }, rows, records) : rows },
  ];
}

/** The names above a record are its round and category, unless it has its own. One that they all share is the file's. */
function withNames(header: Row, rows: Row[], records: Found[]): Row[] {
  const shared = (records[0]?.names ?? []).filter((name, depth) => records.every(({ names }) => names[depth] === name));
  const named = records.map(({ names }) => names.filter((name) => !shared.includes(name)));
  if (named.every(({ length }) => length === 0)) return [header, ...rows];
  const added = [
    // eslint-disable-next-line showcaller/prose -- a heading that the importer reads
    ...(header.cells.some(namesRounds) ? [] : [{ heading: 'Round', depth: 0 }]),
    // eslint-disable-next-line showcaller/prose -- a heading that the importer reads
    ...(nameColumns(header).includes('category') ? [] : [{ heading: 'Category', depth: -1 }]),
  ];
  const filled = rows.map((row, index) => ({
    ...row,
    cells: [
      ...header.cells.map((_, at) => row.cells[at] ?? ''),
      ...added.map(({ depth }) => shortened(named[index]?.at(depth) ?? '', MAX_CATEGORY_LENGTH)),
    ],
  }));
  return [{ ...header, cells: [...header.cells, ...added.map(({ heading }) => heading)] }, ...filled];
}

/** An object such as { "text": "Emu", "correct": true } is its text, marked if it is right. */
function textOf(value: unknown, decode: (text: string) => string): string {
  if (typeof value === 'string') return decode(value);
  if (!isItem(value)) return typeof value === 'object' ? '' : JSON.stringify(value);
  const entries = Object.entries(value).filter(([, one]) => typeof one !== 'object');
  const texts = entries.filter(([key]) => TEXT_KEY.test(key));
  // Beside "text", a "label" or a "value" is the option's letter.
  const [, text = ''] =
    texts.find(([key]) => /text$/i.test(key)) ??
    texts.sort(([, a], [, b]) => String(b).length - String(a).length)[0] ??
    [];
  const right = entries.some(([key, one]) => RIGHT_KEY.test(key) && /^(true|1)$/i.test(String(one)));
  return `${right ? '✓ ' : ''}${textOf(text, decode)}`;
}

/** A list spreads over lettered columns. Numbered ones would suggest that its answers count from 1. */
function cellsOf(item: Item, decode = decoderFor(item)): [heading: string, cell: string][] {
  return Object.entries(item).flatMap(([key, value]): [string, string][] => {
    if (Array.isArray(value)) {
      const isAnswer = /^(answer|correct(_?answers?)?|solution)$/i.test(key) && (value.length === 1 || /^c/i.test(key));
      if (isAnswer) return [[key, value.map((one) => textOf(one, decode)).join(', ')]];
      return value.slice(0, MAX_LIST).map((one, place) => [`${key} ${letterFor(place)}`, textOf(one, decode)]);
    }
    const labelled = isItem(value) && Object.keys(value).every((label) => /^([a-h]|\d)$/i.test(label));
    if (labelled) return Object.entries(value).map(([label, one]) => [`${key} ${label}`, textOf(one, decode)]);
    const text = textOf(value, decode);
    // Such as "answers": { "correct": "Emu", "wrong": ["Bat"] }.
    const inner =
      isItem(value) && !text
        ? Object.entries(value).filter(([name, one]) => ANSWERS_KEY.test(name) && !isItem(one))
        : [];
    return inner.length > 0 ? cellsOf(Object.fromEntries(inner), decode) : [[key, text]];
  });
}

const fromBase64 = (text: string) => Buffer.from(text, 'base64').toString();

/** Open Trivia DB sends HTML entities unless it is asked for one of two other encodings. */
function decoderFor({ type, question }: Item): (text: string) => string {
  if (typeof type === 'string' && /^(multiple|boolean)$/.test(fromBase64(type))) return fromBase64;
  if (typeof question === 'string' && question.includes('%20') && !question.includes(' ')) return unescape;
  return decodeHTMLStrict;
}
