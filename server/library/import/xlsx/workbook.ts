import type { CellObject, WorkSheet } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { msg, type Phrase } from '@/lib/language/words';
import { MAX_COLUMNS, MAX_QUESTIONS_PER_FILE, TOO_MANY, type Row, type Sheet } from '@/lib/questions/import/rows';
import { TOO_LARGE_UNPACKED } from '@/lib/limits';
import { TOO_WIDE_A_LINK, withoutLinks } from './links';
import { spellOutRaised } from './raised-text';
import { unpack } from './unpack';

export const OTHER_KIND = msg(
  'This kind of file is not read. Save it as .xlsx or CSV, with no password, or copy its text and paste it.',
);
const DAMAGED = msg('The workbook is damaged. Open it and save it again, as .xlsx or CSV.');

/** Excel's short date follows the reader's region, and 1/2 would be a different day in each. */
// eslint-disable-next-line showcaller/prose -- a spreadsheet’s date format
const DATE_FORMAT = 'd mmmm yyyy';

/** Room for titles and headers. Nearer the limit than this, the questions are counted properly. */
const SPARE_ROWS = 500;

/** The visible sheets of an .xlsx file, with each cell as Excel shows it, or why there are none. */
export async function workbookSheets(bytes: Uint8Array): Promise<Sheet[] | Phrase> {
  try {
    const parts = unpack(bytes);
    if (!parts) return TOO_LARGE_UNPACKED;
    if (!parts.has('xl/workbook.xml')) return OTHER_KIND;
    if (filledRows(parts) > MAX_QUESTIONS_PER_FILE + SPARE_ROWS) return TOO_MANY;
    // Packed afresh, so that the parser sees only what was counted.
    const xml = [...parts].filter(([name]) => /\.(xml|rels)$/.test(name));
    const prepared: Record<string, Buffer> = {};
    for (const [name, part] of xml) {
      const unlinked = withoutLinks(part);
      if (!unlinked) return TOO_WIDE_A_LINK;
      prepared[name] = spellOutRaised(unlinked);
    }
    const counted = zipSync(prepared, { level: 0 });
    // It is large, and most files do not need it.
    const xlsx = await import('@e965/xlsx');
    const options = { dense: true, cellNF: true, cellHTML: false, cellFormula: false, dateNF: DATE_FORMAT };
    const book = xlsx.read(Buffer.from(counted.buffer), options);
    const visible = book.SheetNames.filter((_, index) => !book.Workbook?.Sheets?.[index]?.Hidden);
    if (visible.some((name) => !book.Sheets[name])) return DAMAGED;
    return visible.map((name) => ({ name, rows: rowsOf(book.Sheets[name], xlsx.SSF as Formatter) }));
  } catch {
    return DAMAGED;
  }
}

/** Rows with two values or more, counted in a fraction of the time that parsing them takes. */
function filledRows(parts: Map<string, Buffer>): number {
  const sheets = [...parts].filter(([name]) => name.startsWith('xl/worksheets/'));
  const rows = sheets.flatMap(([, xml]) => xml.toString('latin1').split('</row>'));
  return rows.filter((row) => row.split(/[^>]<\/[vt]>/, 3).length === 3).length;
}

function rowsOf(sheet: WorkSheet | undefined, formatter: Formatter): Row[] {
  const grid = sheet?.['!data'] ?? [];
  // Rows can be a million apart, and this visits only those that exist.
  return Object.entries(grid).flatMap(([index, row]) => {
    const cells = Array.from(row.slice(0, MAX_COLUMNS), (cell) => textOf(cell, formatter));
    return cells.some((cell) => cell.trim()) ? [{ number: Number(index) + 1, cells }] : [];
  });
}

interface Formatter {
  is_date: (format: string) => boolean;
  format: (format: string, value: unknown) => string;
}

function textOf(cell: CellObject | undefined, formatter: Formatter): string {
  // The parser takes the dots in dd.mm.yyyy for decimal points, and gives up.
  if (cell?.t === 'n' && cell.w === undefined && typeof cell.z === 'string' && formatter.is_date(cell.z))
    return formatter.format(
      cell.z.replace(/"[^"]*"|\\?\.(?!0)/g, (part) => (part.startsWith('"') ? part : '\\.')),
      cell.v,
    );
  // "General" would shorten a long number to 1.23E+11. Excel itself keeps 15 digits.
  if (cell?.t === 'n' && (cell.z ?? 'General') === 'General') return String(Number(Number(cell.v).toPrecision(15)));
  return typeof cell?.v === 'string' ? cell.v : (cell?.w ?? String(cell?.v ?? ''));
}
