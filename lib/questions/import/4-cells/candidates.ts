import { msg } from '../../../language/words';
import { asksTrueOrFalse, labelOf } from '../2-tables/headings';
import { subheadingsOf } from '../2-tables/subheadings';
import { dropLabels, dropRunningNumbers, takeOptionsFromText } from './labels';
import { takeMarks, unstressed } from '../marks';
import { withMisfits } from './misfits';
import { mediaFieldsOf } from './media-columns';
import type { Difficulty } from '../../question';
import { quizFieldsOf } from './quiz-columns';
import { fold, letterFor, most, SAMPLE_ROWS, tidy, type Row } from '../rows';
import { isTotal, roundHeading } from '../wording';
import { splitFinder } from './split-cells';
import { isOwnHeader, unguard } from '../../write-csv';
import type { Candidate, Columns, Table } from '../table';

const DIFFICULTY_WORDS: [Difficulty, RegExp][] = [
  ['easy', /^((very )?easy|simple|beginner)$/],
  ['medium', /^(medium|normal|moderate|average|intermediate)$/],
  ['hard', /^((very )?(hard|difficult)|advanced|expert)$/],
];

/** The line under the header of a table pasted from Markdown. */
const RULE = /^:?-+:?$/;

const OVERFULL = msg(
  'The row has more options than the others, so one may have been split. Put | between the options.',
);

/** A round's heading or its total. `parts` are the cells that a question would be made of. */
function isNoQuestion({ cells }: Row, parts: string[]): boolean {
  const [text = ''] = parts;
  if (text.length > 80 || text.endsWith('?')) return false;
  return [cells, parts].some((some) => roundHeading(some) ?? isTotal(some));
}

// eslint-disable-next-line showcaller/prose -- it becomes part of the file’s questions, which are not translated
const inWords = (answer: string) => (/^[1t]$/i.test(answer) ? 'True' : /^[0f]$/i.test(answer) ? 'False' : answer);

const difficultyOf = (word: string) => DIFFICULTY_WORDS.find(([, pattern]) => pattern.test(word))?.[0];

/** An answer may be the heading of its option, such as "ansB" or "a2". */
function lettersByHeading({ header, rows }: Table, { answer, options, places }: Columns): Map<string, string> {
  const headings = options.map((at) => fold(tidy(header?.cells[at])));
  const letters = new Map(headings.map((heading, at) => [heading, letterFor(places[at] ?? at)]));
  const used =
    headings.every((heading) => /\p{L}./u.test(heading)) &&
    most(rows.slice(0, SAMPLE_ROWS), ({ cells }) => letters.has(fold(tidy(cells[answer]))));
  return used && letters.size === options.length && !headings.some(labelOf) ? letters : new Map<string, string>();
}

export function candidatesOf(table: Table, columns: Columns, delimiter?: string): Candidate[] {
  const findSplit = delimiter ? splitFinder(table, columns, delimiter) : undefined;
  const literal = table.header !== null && isOwnHeader(table.header);
  const trueOrFalse = columns.options.length === 0 && asksTrueOrFalse(table.header?.cells[columns.answer]);
  const headed = lettersByHeading(table, columns);
  const subheadings = new Map(literal ? [] : subheadingsOf(table));
  const candidates: Candidate[] = [];
  for (const row of table.rows) {
    const cell = (index: number) => (index < 0 ? '' : unguard(tidy(row.cells[index])));
    const words = (index: number) => (delimiter === '|' ? unstressed(cell(index)) : cell(index));
    const text = words(columns.question);
    const given = [columns.answer, ...columns.moreAnswers].map(words).filter(Boolean).join(', ');
    const answer = trueOrFalse ? inWords(given) : (headed.get(fold(given)) ?? given);
    const cellsOf = (indexes: number[]) =>
      indexes.flatMap(
        (at) =>
          columns.packed
            ?.split(row.cells[at]?.trim() ?? '')
            .map(tidy)
            .filter(Boolean) ?? cell(at),
      );
    const [listed, wrong] = [cellsOf(columns.options), cellsOf(columns.wrong).filter(Boolean)];
    const options = wrong.length > 0 ? [answer, ...wrong] : listed.slice(0, listed.findLastIndex(Boolean) + 1);
    // Templates come with rows that hold only a number or a category.
    if (!text && !answer && options.length === 0 && !row.fault) continue;
    if (subheadings.has(row) || (delimiter === '|' && RULE.test(text))) continue;
    if (!literal && !row.fault && isNoQuestion(row, [text, answer, ...listed, ...wrong])) continue;
    const { fault, ...forQuiz } = quizFieldsOf(table, cell, literal, { answer, options });
    const overfull = listed.length + wrong.length > (columns.packed?.most ?? Infinity) ? OVERFULL : undefined;
    candidates.push({
      row: row.number,
      cells: row.cells,
      ...mediaFieldsOf(text, columns.media.map(cell), literal),
      answer,
      options,
      ...forQuiz,
      category: cell(columns.category),
      difficulty: difficultyOf(fold(cell(columns.difficulty))),
      note: cell(columns.note),
      fault: row.fault ?? findSplit?.(row) ?? overfull ?? fault,
    });
  }
  if (literal) return candidates;
  const cleaned = dropRunningNumbers(dropLabels(takeMarks(candidates)));
  return withMisfits(columns.options.length === 0 ? cleaned.map(takeOptionsFromText) : cleaned);
}
