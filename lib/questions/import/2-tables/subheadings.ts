import { filledWidth, most, SAMPLE_ROWS, tidy, type Row } from '../rows';
import type { Table } from '../table';
import { asks, hasQuestionMark, wordCount } from '../wording';

function titleIn({ cells }: Row): string | undefined {
  if (!cells.some((cell) => /^\s*answers?:?\s*$/i.test(cell))) return undefined;
  const [title = '', beside = '', more] = cells.map((cell) => tidy(cell)).filter(Boolean);
  const fits = !more && /^answers?:?$/i.test(beside) && wordCount(title) < 3 && !asks(title);
  return fits && !/^questions?:?$/i.test(title) ? title : undefined;
}

/** Among questions, a row such as "Sport, Answers" heads a round. Among cards, "la respuesta, answer" is one more. */
export function subheadingsOf({ rows }: Table): [Row, string][] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => filledWidth(row) > 1 && !titleIn(row));
  if (!most(sample, ({ cells }) => cells.some(hasQuestionMark))) return [];
  return rows.flatMap((row) => {
    const title = titleIn(row);
    return title ? [[row, title]] : [];
  });
}
