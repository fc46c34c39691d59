import { unescape } from 'node:querystring';
import { decodeHTMLStrict } from 'entities/decode';
import { letterFor, MAX_COLUMNS, TOO_MANY, TOO_MANY_ROWS, type Sheet } from '@/lib/questions/import/rows';

type Item = Record<string, unknown>;

const MAX_LIST = 26;

const isItem = (value: unknown): value is Item => typeof value === 'object' && value !== null && !Array.isArray(value);

export const looksLikeJson = (text: string): boolean => /^\s*(\{\s*["}]|\[\s*[{\]])/.test(text);

/** A list of records as a table: its keys are the header, in row 0, so the first record is row 1. */
export function jsonSheets(text: string): Sheet[] | string {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.trim());
  } catch (fault) {
    return `The file is not valid JSON: ${(fault as Error).message}.`;
  }
  const lists = (isItem(parsed) ? Object.values(parsed) : [parsed]).filter((value) => Array.isArray(value));
  const items: unknown[] = lists.find((list) => list.some(isItem)) ?? [];
  if (items.length === 0) return [];
  if (items.length >= TOO_MANY_ROWS) return TOO_MANY;

  const columns = new Map<string, number>();
  const rows = items.map((item, index) => {
    if (!isItem(item)) return { number: index + 1, cells: [], fault: 'This entry is not a question.' };
    const cells: string[] = [];
    for (const [heading, cell] of cellsOf(item)) {
      if (!columns.has(heading) && columns.size < MAX_COLUMNS) columns.set(heading, columns.size);
      const at = columns.get(heading);
      if (at !== undefined) cells[at] = cell;
    }
    return { number: index + 1, cells: Array.from(cells, (cell = '') => cell) };
  });
  return [{ name: '', rows: [{ number: 0, cells: [...columns.keys()] }, ...rows] }];
}

/** A list spreads over lettered columns. Numbered ones would suggest that its answers count from 1. */
function cellsOf(item: Item): [heading: string, cell: string][] {
  const decode = decoderFor(item);
  const textOf = (value: unknown) =>
    typeof value === 'string' ? decode(value) : typeof value === 'object' ? '' : JSON.stringify(value);
  return Object.entries(item).flatMap(([key, value]): [string, string][] =>
    Array.isArray(value)
      ? value.slice(0, MAX_LIST).map((one, place) => [`${key} ${letterFor(place)}`, textOf(one)])
      : [[key, textOf(value)]],
  );
}

const fromBase64 = (text: string) => Buffer.from(text, 'base64').toString();

/** Open Trivia DB sends HTML entities unless it is asked for one of two other encodings. */
function decoderFor({ type, question }: Item): (text: string) => string {
  if (typeof type === 'string' && /^(multiple|boolean)$/.test(fromBase64(type))) return fromBase64;
  if (typeof question === 'string' && question.includes('%20') && !question.includes(' ')) return unescape;
  return decodeHTMLStrict;
}
