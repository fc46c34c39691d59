import { headerStrength } from '../2-tables/headings';
import { guessRoles } from '../2-tables/no-header';
import { filledWidth, most, tidy, TOO_MANY_ROWS, type Row, type Sheet } from '../rows';
import { csvRows } from './csv-rows';
import { sheetOf, type Entry } from './entries';
import { hasMarkup, hasMedia, NEEDS_MEDIA, withoutMarkup } from './markup';

// Flash cards, as Quizlet and Anki export them: a front and a back, with no header.

const SETTING = /^#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)$/i;
const SEPARATORS: Record<string, string> = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' };
const CLOZE = /\{\{c\d+::(.*?)(?:::.*?)?\}\}/g;

function entryOf({ number: line, cells: [front = '', back = ''], fault }: Row, html: boolean): Entry {
  const words = (cell: string) => (html || hasMarkup(cell) ? withoutMarkup(cell) : cell);
  const gaps = [...front.matchAll(CLOZE)].map(([, hidden = '']) => words(hidden));
  const answer = gaps.length > 0 ? gaps.join(', ') : words(back);
  const text = words(front.replace(CLOZE, '___'));
  // A sound on a card only says its words aloud.
  const needsMedia = text ? /<img [^<>]*src=/i.test(front) : hasMedia(front);
  return { line, text, answer, fault: fault ?? (needsMedia ? NEEDS_MEDIA : undefined) };
}

export const cardSheet = (rows: Row[], html = false): Sheet => sheetOf(rows.map((row) => entryOf(row, html)));

/** Anki starts its export with lines such as "#separator:tab" and "#tags column:3". */
export function ankiSheet(lines: string[]): Sheet | undefined {
  const count = lines.findIndex((line) => !SETTING.test(line));
  if (count < 1) return undefined;
  const settings = new Map(
    lines.slice(0, count).map((line) => {
      const [, name = '', value = ''] = SETTING.exec(line) ?? [];
      return [name.toLowerCase(), value.trim().toLowerCase()];
    }),
  );
  const separator = settings.get('separator') ?? '';
  const others = [...settings].flatMap(([name, column]) => (name.endsWith(' column') ? Number(column) - 1 : []));
  const delimiter = SEPARATORS[separator] ?? (/^[,;|:]$/.test(separator) ? separator : '\t');
  const rows = csvRows(lines.with(0, '').fill('', 0, count), delimiter, TOO_MANY_ROWS);
  // Many shared decks number their notes in the first field.
  if (
    most(rows, ({ cells: [first = '', , third = ''] }) => /^\d+$/.test(first) && withoutMarkup(third) !== '') &&
    !others.includes(2)
  )
    others.push(0);
  const own = (cells: string[]) => cells.filter((_, column) => !others.includes(column));
  const fields = rows.map((row) => ({ ...row, cells: own(row.cells) }));
  const html = settings.get('html') === 'true';
  const header = { number: 0, cells: own(settings.get('columns')?.split(delimiter) ?? []) };
  const headed = headerStrength(header) > 2;
  if (!headed && !guessRoles(fields).includes('option')) return cardSheet(fields, html);
  // A note with options is a row of a table.
  const plain = fields.map((row) => ({ ...row, cells: html ? row.cells.map(withoutMarkup) : row.cells }));
  return { name: '', rows: headed ? [header, ...plain] : plain };
}

/** Whether a table with no header is a deck that needs its markup or gaps seen to. A third column is for tags. */
export const isMarkedUpDeck = (rows: Row[]): boolean =>
  rows.every((row) => filledWidth(row) <= 3) &&
  rows.some(({ cells }) => cells.some((cell) => hasMarkup(cell) || tidy(cell).includes('{{c1::')));
