import { msg } from '@/lib/language/words';

const LINK = /<(?:\w+:)?hyperlink\b[^<>]*>/g;
const RANGE = /\bref\s*=\s*["']\$?([a-z]*)\$?(\d*):\$?([a-z]*)\$?(\d*)["']/i;
/** Several whole columns. */
const MAX_CELLS = 10_000_000;

export const TOO_WIDE_A_LINK = msg(
  'A link in the workbook covers millions of cells. Remove it, or save the questions as CSV.',
);

const columnOf = (letters: string) =>
  [...letters.toUpperCase()].reduce((sum, one) => sum * 26 + one.charCodeAt(0) - 64, 0);

function cellsUnder(link: string): number {
  const [, left = '', top = '', right = '', bottom = ''] = RANGE.exec(link) ?? [];
  return (Math.abs(columnOf(right) - columnOf(left)) + 1) * (Math.abs(Number(bottom) - Number(top)) + 1);
}

/** A workbook's part without its links, or null if one is absurd. The parser would make every cell that a link covers. */
export function withoutLinks(part: Buffer): Buffer | null {
  if (!part.includes('hyperlink')) return part;
  const xml = part.toString();
  if (xml.match(LINK)?.some((link) => cellsUnder(link) > MAX_CELLS)) return null;
  // Renamed, since cutting one tag out could join the halves of another.
  return Buffer.from(xml.replace(/<(\w+:)?hyperlink\b/g, '<$1unread'));
}
