import { msg, type Phrase } from '../../../language/words';
import { DIFFICULTIES } from '../../question';
import { filledWidth, fold, most, tidy, type Row } from '../rows';
import type { Columns, Table } from '../table';

const QUOTE_IT = msg('Put quotes round any cell that contains a comma or the separator.');

/** An unquoted comma pushes cells to the right: off the table's edge or, less visibly, into a column of notes. */
export function splitFinder(table: Table, columns: Columns, delimiter: string): (row: Row) => Phrase | undefined {
  const { rows, roles } = table;
  const used = Math.max(columns.question, columns.answer, ...columns.options, ...columns.wrong) + 1;
  const spaced = (row: Row) => row.cells.slice(1, used + 1).some((cell) => /^ +\S/.test(cell));
  const overlong = (row: Row) => row.cells.length > roles.length;
  const spacesAreUsual = most(rows, spaced);
  const overlongIsUsual = most(rows, overlong);
  const endsInPlace = ({ cells }: Row) =>
    columns.difficulty >= used && DIFFICULTIES.some((one) => one === fold(tidy(cells[columns.difficulty])));

  return (row) => {
    const width = filledWidth(row);
    if (width > roles.length)
      return msg('The row has {width, plural, one {# cell} other {# cells}}, but the table has {usual}. {advice}', {
        width,
        usual: roles.length,
        advice: QUOTE_IT,
      });
    if (width <= used || delimiter !== ',' || endsInPlace(row)) return undefined;

    const [text = '', answer = '', next = ''] = [columns.question, columns.answer, columns.answer + 1].map(
      (at) => row.cells[at],
    );
    const splitQuestion = !text.includes('?') && /^ .*\?\s*$/.test(answer);
    const splitNumber = /\d$/.test(answer) && /^0\d\d\b/.test(next);
    const oddOneOut = (spaced(row) && !spacesAreUsual) || (overlong(row) && !overlongIsUsual);
    return splitQuestion || splitNumber || oddOneOut
      ? msg('A comma seems to have split a cell. {advice}', { advice: QUOTE_IT })
      : undefined;
  };
}
