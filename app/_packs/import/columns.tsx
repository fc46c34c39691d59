import type { Corrections, Meaning, Role } from '@/lib/questions/import/corrections';
import type { Preview } from '@/lib/questions/import/preview';
import { classes } from '../../_ui/classes';

const ROLES: Record<Role, string> = {
  question: 'Question',
  answer: 'Right answer',
  option: 'Option',
  wrong: 'Wrong answer',
  category: 'Category',
  difficulty: 'Difficulty',
  note: 'Note',
  media: 'Picture or clip',
  kind: 'Kind',
  accepted: 'Also accept',
  margin: 'Margin',
  points: 'Points',
  seconds: 'Seconds',
  explanation: 'Explanation',
  ignore: 'Ignore',
};

/** A table has one column at most of any other. */
const REPEATED: Role[] = ['option', 'wrong', 'accepted', 'media', 'ignore'];

const MEANINGS: Record<Meaning, string> = {
  text: 'the answer’s text',
  letter: 'an option’s letter',
  textOrLetter: 'text or a letter',
  numberFrom1: 'an option’s number, from 1',
  numberFrom0: 'an option’s number, from 0',
  oneIsTrue: '1 for true and 0 for false',
};

const ROWS_UNDER_HEADER = 3;

interface Props {
  preview: Preview;
  corrections: Corrections;
  onCorrect: (corrections: Corrections) => void;
}

/** How the table was read. Each correction drops the later ones, which rested on what it changes. */
export function Columns({ preview: { sheets, table }, corrections, onCorrect }: Props) {
  const sheetMenu = (
    <label className="flex items-center gap-2">
      Sheet
      <select
        className="field"
        value={table?.sheet ?? corrections.sheet}
        onChange={({ target: { value } }) => onCorrect({ sheet: value === 'all' ? value : Number(value) })}
      >
        <option value="all">All the sheets</option>
        {sheets.map((name, place) => (
          <option key={place} value={place}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  if (!table) return corrections.sheet === undefined ? null : <div className="card p-3 text-sm">{sheetMenu}</div>;
  const { sheet, rows, headerRow, helpRow, roles, answerMeaning } = table;
  const header = rows.findIndex(({ row }) => row === headerRow);
  const shown = rows.slice(Math.max(0, header), header + 1 + ROWS_UNDER_HEADER + (helpRow ? 1 : 0));

  function cast(column: number, role: Role) {
    const next = roles.map((held, at) =>
      at === column ? role : held === role && !REPEATED.includes(role) ? 'ignore' : held,
    );
    const sameAnswers = next.every(
      (now, at) => now === roles[at] || ![now, roles[at]].some((one) => one === 'answer' || one === 'option'),
    );
    onCorrect({ ...(sameAnswers && corrections), sheet, headerRow, roles: next });
  }

  return (
    <section aria-label="Columns" className="card flex flex-col gap-2 p-3 text-sm">
      <div className="flex flex-wrap gap-x-6 gap-y-2 *:flex *:items-center *:gap-2">
        {sheets.length > 1 && sheetMenu}
        <label>
          Headings are in
          <select
            className="field max-w-64"
            value={headerRow ?? ''}
            onChange={({ target }) => onCorrect({ sheet, headerRow: target.value ? Number(target.value) : null })}
          >
            <option value="">no row</option>
            {rows.map(({ row, cells }) => (
              <option key={row} value={row}>
                row {row}: {cells.filter(Boolean).join(', ').slice(0, 40)}
              </option>
            ))}
          </select>
        </label>
        {roles.includes('option') && roles.includes('answer') && (
          <label>
            The right answer is given as
            <select
              className="field"
              value={answerMeaning ?? ''}
              onChange={({ target }) => onCorrect({ ...corrections, answerMeaning: target.value as Meaning })}
            >
              {!answerMeaning && <option value="">(choose)</option>}
              {Object.entries(MEANINGS).map(([meaning, label]) => (
                <option key={meaning} value={meaning}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <div className="overflow-x-auto">
        <table className="w-full text-left">
          <thead>
            <tr>
              <td />
              {roles.map((role, column) => (
                <th key={column} className="py-1 pr-2">
                  <select
                    aria-label={`Column ${column + 1}`}
                    value={role}
                    onChange={({ target }) => cast(column, target.value as Role)}
                    className={classes(
                      'field field-sizing-content px-1.5! font-bold',
                      role === 'ignore' ? 'text-mist' : role === 'answer' && 'text-good',
                    )}
                  >
                    {Object.entries(ROLES).map(([value, label]) => (
                      <option key={value} value={value}>
                        {label}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ row, cells }) => (
              <tr key={row} className={row === headerRow || row === helpRow ? 'text-mist italic' : undefined}>
                <th scope="row" className="text-mist pr-3 font-normal">
                  {row}
                </th>
                {cells.map((cell, column) => (
                  <td
                    key={column}
                    title={cell}
                    className={classes(
                      'max-w-0 truncate px-2 py-0.5',
                      roles[column] === 'question' ? 'w-1/4' : undefined,
                      roles[column] === 'ignore' && 'text-mist',
                    )}
                  >
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
