import { asksTrueOrFalse } from '../2-tables/headings';
import { dropLabels, dropRunningNumbers } from './labels';
import { takeMarks } from '../marks';
import { MEDIA_ID, MEDIA_KINDS, type Difficulty, type Media } from '../../question';
import { quizFieldsOf } from './quiz-columns';
import { fold, tidy } from '../rows';
import { splitFinder } from './split-cells';
import { isOwnHeader, unguard } from '../../write-csv';
import type { Candidate, Columns, Table } from '../table';

const DIFFICULTY_WORDS: [Difficulty, RegExp][] = [
  ['easy', /^((very )?easy|simple|beginner)$/],
  ['medium', /^(medium|normal|moderate|average|intermediate)$/],
  ['hard', /^((very )?(hard|difficult)|advanced|expert)$/],
];

/** The line under the header of a table pasted from Markdown. */
const RULE = /^:?-{3,}:?$/;

const ROUND =
  /^(?:round|section|part) (?:\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten)(?:[:.]?$|( ?[:–—-] [^?]+$))/i;

/** "Round 2" with its name in the same cell or the next. With both, the first is a question. */
export function isRoundHeading(text: string, answer: string): boolean {
  const found = ROUND.exec(text);
  return found !== null && !(found[1] && answer);
}

const inWords = (answer: string) => (/^[1t]$/i.test(answer) ? 'True' : /^[0f]$/i.test(answer) ? 'False' : answer);

const difficultyOf = (word: string) => DIFFICULTY_WORDS.find(([, pattern]) => pattern.test(word))?.[0];

function mediaOf(cell: string): Media | undefined {
  const kind = MEDIA_KINDS.find((one) => cell.startsWith(`${one}:`));
  const id = cell.slice(cell.indexOf(':') + 1);
  return kind && MEDIA_ID.test(id) ? { kind, id } : undefined;
}

export function candidatesOf(table: Table, columns: Columns, delimiter?: string): Candidate[] {
  const findSplit = delimiter ? splitFinder(table, columns, delimiter) : undefined;
  const literal = table.header !== null && isOwnHeader(table.header);
  const trueOrFalse = columns.options.length === 0 && asksTrueOrFalse(table.header?.cells[columns.answer]);
  const candidates: Candidate[] = [];
  for (const row of table.rows) {
    const cell = (index: number) => (index < 0 ? '' : unguard(tidy(row.cells[index])));
    const [text, given] = [cell(columns.question), cell(columns.answer)];
    const answer = trueOrFalse ? inWords(given) : given;
    const [listed, wrong] = [columns.options.map(cell), columns.wrong.map(cell).filter(Boolean)];
    const options = wrong.length > 0 ? [answer, ...wrong] : listed.slice(0, listed.findLastIndex(Boolean) + 1);
    // Templates come with rows that hold only a number or a category.
    if (!text && !answer && options.length === 0 && !row.fault) continue;
    if (delimiter === '|' && RULE.test(text)) continue;
    if (!literal && options.length < 2 && isRoundHeading(text, answer || (options[0] ?? ''))) continue;
    const { fault, ...forQuiz } = quizFieldsOf(table.roles, cell, literal);
    candidates.push({
      ...forQuiz,
      row: row.number,
      text,
      answer,
      options,
      category: cell(columns.category),
      difficulty: difficultyOf(fold(cell(columns.difficulty))),
      note: cell(columns.note),
      media: mediaOf(cell(columns.media)),
      fault: row.fault ?? findSplit?.(row) ?? fault,
    });
  }
  return literal ? candidates : dropRunningNumbers(dropLabels(takeMarks(candidates)));
}
