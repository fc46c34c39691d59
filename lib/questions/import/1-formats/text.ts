import { msg, type Phrase } from '../../../language/words';
import { headerStrength, nameColumns } from '../2-tables/headings';
import { guessRoles } from '../2-tables/no-header';
import {
  filledWidth,
  MAX_QUESTIONS_PER_FILE,
  most,
  quote,
  SAMPLE_ROWS,
  tidy,
  TOO_MANY,
  type Row,
  type Sheet,
} from '../rows';
import { asks, hasQuestionMark, isSum, looksLikeQuestion, roundHeading } from '../wording';
import { ankiSheet, cardSheet, isMarkedUpDeck } from './cards';
import { csvSheet, declaredSheet, isHeaded, isRegular, likeliestTable } from './csv';
import { sheetOf } from './entries';
import { giftSheet } from './gift';
import { unformatted } from './markup';
import { bySeparator } from './separators';
import { readTyped } from './typed/typed';

/** Room for the most questions, each with six options, an answer and a blank line. */
const MAX_LINES = MAX_QUESTIONS_PER_FILE * 10;

/** Text as rows of cells, or why it holds no questions. The formats are tried from the surest sign to the least. */
export function textSheet(text: string): Sheet | Phrase {
  const lines = linesOf(text);
  const declared = declaredSheet(lines) ?? ankiSheet(lines);
  if (declared) return declared;
  const table = likeliestTable(lines);
  const headed = underHeader(lines, table);
  if (headed) return headed;
  if (lines.length > MAX_LINES) return TOO_MANY;
  return giftSheet(lines) ?? byShape(lines, table) ?? unread(lines);
}

type Likeliest = ReturnType<typeof likeliestTable>;

function underHeader(lines: string[], { delimiter, sample }: Likeliest): Sheet | undefined {
  const isDeck = /^\W*front\W+back\W*$/i.test(sample[0]?.cells.join() ?? '');
  if (isDeck) return cardSheet(csvSheet(lines, delimiter).rows.slice(1));
  return sample.length === 0 || isHeaded(sample) ? unformatted(csvSheet(lines, delimiter)) : undefined;
}

/** With no header: labelled questions, a regular table, a separator on every line, or answers with no labels. */
function byShape(lines: string[], { delimiter, sample }: Likeliest): Sheet | undefined {
  const regular = isRegular(sample, delimiter);
  const explained = regular && guessRoles(sample).includes('answer');
  // A key can come last, so typed text is read whole. Its start is enough to tell it from a table.
  const typed = readTyped(explained ? lines.slice(0, SAMPLE_ROWS) : lines);
  if (typed.labelled) return sheetOf((explained ? readTyped(lines) : typed).entries);

  const separated = explained || (regular && delimiter === '\t') ? undefined : bySeparator(lines);
  const pairs = separated?.distinct && separated.width === 2;
  if (regular && !pairs) return withoutHeader(csvSheet(lines, delimiter), delimiter === '\t');
  if (separated) {
    const { rows, distinct } = separated;
    const asking = most(rows, ({ cells }) => cells.slice(0, -1).some(asks));
    if (distinct || asking || rows.some(headerStrength)) return withoutHeader({ name: '', rows }, distinct);
  }

  if (typed.understood) return sheetOf(typed.entries);
  // A lone "Question" heads a table that lacks its answers.
  const [first] = sample;
  return first && sample.length < 3 && nameColumns(first).includes('question') ? csvSheet(lines, delimiter) : undefined;
}

function linesOf(text: string): string[] {
  const lines = text.replace(/^\ufeff+/, '').split(/\r{0,2}\n|[\r\u2028\u2029]/);
  // Quizlet can put a semicolon between cards, and so all of them on one line.
  const cards = text.trim().includes('\n') || lines.length > 2 ? [] : (lines[0] ?? '').replace(/;\s*$/, '').split(';');
  return cards.length > 2 && cards.every((card) => /\t|\S,\S| - /.test(card)) ? cards : lines;
}

/** Two columns split by something that no sentence holds are cards, even if the fronts are single words. */
function withoutHeader(sheet: Sheet, distinct: boolean): Sheet {
  const sample = sheet.rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => !roundHeading(cells));
  if (sample.some(headerStrength)) return sheet;
  const underTitles = sheet.rows.slice(
    Math.max(
      sheet.rows.findIndex((row) => filledWidth(row) > 1 || row.cells.some(asks) || row.cells[0]?.includes('{{')),
      0,
    ),
  );
  if (isMarkedUpDeck(sample) && guessRoles(sample).indexOf('question') < 1) return cardSheet(underTitles);
  const isCard = ({ cells: [front = '', back = ''] }: Row) =>
    /\p{L}/u.test(back) ? !/^\s*\d/.test(back) && !/^\s*\d+\W?$/.test(front) : isSum(front);
  const twoWide = sample.length > 1 && sample.every((row) => filledWidth(row) <= 2) && most(sample, isCard);
  const fronts = most(sample, ({ cells }) => looksLikeQuestion(cells[0]));
  const backs = most(sample, ({ cells }) => hasQuestionMark(cells[1] ?? ''));
  if (!distinct || !twoWide || fronts || backs) return unformatted(sheet);
  return cardSheet(underTitles);
}

function unread(lines: string[]): Phrase {
  const filled = lines.filter((line) => line.trim());
  const asking = filled.filter(hasQuestionMark).length;
  const advice = msg('Put "Answer: …" on a line under each question, or use a table headed "Question" and "Answer".');
  const seen = { lines: filled.length, start: quote(tidy(filled[0]?.slice(0, 200))), advice };
  return asking > 0
    ? msg(
        'The file has {lines, plural, one {# line} other {# lines}} of text, starting {start}, {asking, number} with a question mark, but no answers could be told apart. {advice}',
        { ...seen, asking },
      )
    : msg(
        'The file has {lines, plural, one {# line} other {# lines}} of text, starting {start}, and no questions could be told apart. {advice}',
        seen,
      );
}
