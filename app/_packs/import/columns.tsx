import { msg, type Words } from '@/lib/language/words';
import type { Corrections, Meaning, Role } from '@/lib/questions/import/corrections';
import type { Preview } from '@/lib/questions/import/preview';
import { say, t } from '../../_language/say';
import { classes } from '../../_ui/classes';

const ROLES: Record<Role, Words> = {
  question: msg('Question'),
  answer: msg('Right answer'),
  option: msg('Option'),
  wrong: msg('Wrong answer'),
  category: msg('Category'),
  difficulty: msg('Difficulty'),
  note: msg('remark|Note'),
  media: msg('Picture or clip'),
  kind: msg('question|Kind'),
  accepted: msg('Also accept'),
  margin: msg('tolerance|Margin'),
  points: msg('Points'),
  seconds: msg('Seconds'),
  explanation: msg('Explanation'),
  ignore: msg('Ignore'),
};

/** A table has one column at most of any other. */
const REPEATED: Role[] = ['option', 'wrong', 'accepted', 'media', 'ignore'];

const MEANINGS: Record<Meaning, Words> = {
  text: msg('the answer’s text'),
  letter: msg('an option’s letter'),
  textOrLetter: msg('text or a letter'),
  numberFrom1: msg('an option’s number, from 1'),
  numberFrom0: msg('an option’s number, from 0'),
  oneIsTrue: msg('1 for true and 0 for false'),
};

const ROWS_UNDER_HEADER = 3;

interface Props {
  preview: Preview<string>;
  corrections: Corrections;
  onCorrect: (corrections: Corrections) => void;
}

/** How the table was read. Each correction drops the later ones, which rested on what it changes. */
export function Columns({ preview: { sheets, table }, corrections, onCorrect }: Props) {
  const sheetMenu = (
    <label className="flex items-center gap-2">
      {t('spreadsheet|Sheet')}
      <select
        className="field"
        value={table?.sheet ?? corrections.sheet}
        onChange={({ target: { value } }) => onCorrect({ sheet: value === 'all' ? value : Number(value) })}
      >
        <option value="all">{t('All the sheets')}</option>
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
    <section aria-label={t('Columns')} className="card flex flex-col gap-2 p-3 text-sm">
      <div className="flex flex-wrap gap-x-6 gap-y-2 *:flex *:items-center *:gap-2">
        {sheets.length > 1 && sheetMenu}
        <label>
          {t('Headings are in')}
          <select
            className="field max-w-64"
            value={headerRow ?? ''}
            onChange={({ target }) => onCorrect({ sheet, headerRow: target.value ? Number(target.value) : null })}
          >
            <option value="">{t('no row')}</option>
            {rows.map(({ row, cells }) => (
              <option key={row} value={row} translate="no">
                {t('row {row}: {cells}', { row, cells: cells.filter(Boolean).join(', ').slice(0, 40) })}
              </option>
            ))}
          </select>
        </label>
        {roles.includes('option') && roles.includes('answer') && (
          <label>
            {t('The right answer is given as')}
            <select
              className="field"
              value={answerMeaning ?? ''}
              onChange={({ target }) => onCorrect({ ...corrections, answerMeaning: target.value as Meaning })}
            >
              {!answerMeaning && <option value="">{t('(choose)')}</option>}
              {Object.entries(MEANINGS).map(([meaning, label]) => (
                <option key={meaning} value={meaning}>
                  {say(label)}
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
                    aria-label={t('Column {column}', { column: column + 1 })}
                    value={role}
                    onChange={({ target }) => cast(column, target.value as Role)}
                    className={classes(
                      'field field-sizing-content px-1.5! font-bold',
                      role === 'ignore' ? 'text-mist' : role === 'answer' && 'text-good',
                    )}
                  >
                    {Object.entries(ROLES).map(([value, label]) => (
                      <option key={value} value={value}>
                        {say(label)}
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
