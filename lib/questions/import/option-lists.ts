import { letterFor } from './rows';

// Options that share a line or a cell.

const MAX_OPTIONS = 8;
const SIGN = '[*✓✔]?';

/** What finds the label of one place, in each style: "(b)", "b)", "b." and so on. */
const STYLES = [String.raw`\(#\)`, String.raw`#\)`, String.raw`\[#\]`, String.raw`#\.\s`, String.raw`#:\s`].flatMap(
  (style) =>
    [letterFor, (place: number) => letterFor(place).toLowerCase(), (place: number) => String(place + 1)].map((label) =>
      Array.from(
        { length: MAX_OPTIONS },
        (_, place) => new RegExp(String.raw`(?:^|[\s,;|])(${SIGN})${style.replace('#', label(place))}`),
      ),
    ),
);

export interface Labelled {
  before: string;
  options: string[];
}

function inStyle(text: string, labels: RegExp[]): Labelled | undefined {
  const pieces: string[] = [];
  let [rest, mark] = [text, ''];
  for (const label of labels) {
    const found = label.exec(rest);
    if (!found) break;
    pieces.push(mark + rest.slice(0, found.index).trim());
    [rest, mark] = [rest.slice(found.index + found[0].length), found[1] ?? ''];
  }
  const [before = '', ...options] = [...pieces, mark + rest.trim()].map((piece) => piece.replace(/\s*[,;|/]$/, ''));
  return options.length > 1 && options.every(Boolean) ? { before, options } : undefined;
}

/** "Which? a) Heron b) Emu" as what stands before the first label, and the options. A mark stays on its option. */
export function labelledOptions(text: string): Labelled | undefined {
  if (!/[b2][).:\]]/i.test(text)) return undefined;
  const found = STYLES.flatMap((labels) => inStyle(text, labels) ?? []);
  return found.sort((a, b) => b.options.length - a.options.length)[0];
}

const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g;

/** A list as a program prints it: ['Heron', "Emu"]. */
function printedList(cell: string): string[] {
  if (!/^\[.*\]$/s.test(cell) || /[^\s,[\]]/.test(cell.replace(QUOTED, ''))) return [cell];
  return [...cell.matchAll(QUOTED)].map(([, double, single]) => (double ?? single ?? '').replace(/\\(['"\\])/g, '$1'));
}

function afterLabels(cell: string): string[] {
  const found = labelledOptions(cell);
  return found?.before === '' ? found.options : [cell];
}

export interface Splitter {
  split: (cell: string) => string[];
  /** The separator can also be part of an option. */
  loose: boolean;
}

const at = (separator: string | RegExp, loose = false): Splitter => ({
  split: (cell) => cell.replace(/^\[(.*)\]$/, '$1').split(separator),
  loose,
});

/** The surest first. */
export const SPLITTERS: Splitter[] = [
  { split: printedList, loose: false },
  { split: afterLabels, loose: false },
  ...['\n', /\|+/, /;+/].map((separator) => at(separator)),
  ...[' / ', ', ', ',', '/', ' - '].map((separator) => at(separator, true)),
];
