import type { ReactNode } from 'react';
import type { FoundProblem } from '@/lib/questions/import/found';
import { say, t } from '../../_language/say';

interface Props<T> {
  problems: T[];
  /** How many there are in all. */
  total: number;
  action?: (problem: T) => ReactNode;
}

/** The items of a list of a file's problems. */
export function ProblemItems<T extends FoundProblem>({ problems, total, action }: Props<T>) {
  return (
    <>
      {problems.map((problem, place) => (
        <li key={place} className="flex items-center gap-3 py-1">
          <p className="min-w-0 flex-1">
            {problem.row !== null && <b>{t('Row {row}:', { row: problem.row })} </b>}
            {say(problem.message)}{' '}
            {problem.text && <bdi className="text-mist line-clamp-2 text-sm">{problem.text}</bdi>}
          </p>
          {action?.(problem)}
        </li>
      ))}
      {total > problems.length && (
        <li>{t('And {count, plural, other {# more}}.', { count: total - problems.length })}</li>
      )}
    </>
  );
}
