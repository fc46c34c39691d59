import type { RowProblem } from '@/lib/questions/import/rows';

/** The items of a list of a file's problems, of which there are `total` in all. */
export function ProblemItems({ problems, total }: { problems: RowProblem[]; total: number }) {
  return (
    <>
      {problems.map(({ row, message }, place) => (
        <li key={place}>
          {row !== null && <b>Row {row}: </b>}
          {message}
        </li>
      ))}
      {total > problems.length && <li>And {total - problems.length} more.</li>}
    </>
  );
}
