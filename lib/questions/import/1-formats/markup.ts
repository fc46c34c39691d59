import { decodeHTMLStrict } from 'entities/decode';
import { msg } from '../../../language/words';
import { isOwnHeader } from '../../write-csv';
import { most, SAMPLE_ROWS, tidy, type Sheet } from '../rows';

const BLOCK = /<\/?(?:br|div|p|li|ul|ol|hr|tr|td|h[1-6])\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;
const SOUND = /\[sound:[^[\]]*\]/g;
const RAISED = /<(sup|sub)>(\d+)<\/\1>/gi;
const ABOUT_MARKUP = /\b(html|xml|tags?|entity)\b[^?]{0,200}\?/i;
const DIGITS = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹', sub: '₀₁₂₃₄₅₆₇₈₉' };

export const NEEDS_MEDIA = msg('The question has a picture or sound, which is not in the file. Add it in the editor.');

/** Not "What does <b> do?", which is about a tag. */
export const hasMarkup = (text: string): boolean =>
  /\S<\/[a-z]+\d?>|[^\s"']<br ?\/?>|<br ?\/?>\w|<img [^<>]*src=|\S&(nbsp|amp|quot|#\d+);|&nbsp;|\[sound:/i.test(text);

export const hasMedia = (html: string): boolean => /<(img|audio|video)\b|\[sound:/i.test(html);

export function withoutMarkup(html: string): string {
  const raised = html.replace(RAISED, (_, tag: string, digits: string) =>
    digits.replace(/\d/g, (digit) => DIGITS[tag.toLowerCase() as keyof typeof DIGITS].charAt(Number(digit))),
  );
  return tidy(decodeHTMLStrict(raised.replace(SOUND, '').replace(BLOCK, ' ').replace(TAG, '')));
}

/** Takes the markup off a table that has it in most rows, unless it is a quiz about markup. */
export function unformatted(sheet: Sheet): Sheet {
  const sample = sheet.rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.join(' '));
  if (
    sample.length < 3 ||
    !most(sample, hasMarkup) ||
    sample.some((row) => ABOUT_MARKUP.test(row)) ||
    sheet.rows.some(isOwnHeader)
  )
    return sheet;
  const plain = (cell: string) => (hasMarkup(cell) && !hasMedia(cell) ? withoutMarkup(cell) || cell : cell);
  return { ...sheet, rows: sheet.rows.map((row) => ({ ...row, cells: row.cells.map(plain) })) };
}
