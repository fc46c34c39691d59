import type { ReactNode } from 'react';
import { rich, t } from '../_language/say';
import type { Imported } from './import-rounds';
import { ProblemItems } from '../_packs/import/problem-items';

/** What became of a workbook. */
export function ImportReport({ imported, children }: { imported: Imported; children: ReactNode }) {
  const { name, items, problems, total } = imported;
  return (
    <section aria-label={t('noun|Import')} className="card border-gold! flex flex-col gap-2 p-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p role="status" className="font-bold wrap-anywhere">
          {rich(
            'The file “<b>{name}</b>” gave {rounds, plural, one {# round} other {# rounds}} and {questions, plural, one {# question} other {# questions}}.',
            { b: <bdi />, name, rounds: items.length, questions: total.questions },
          )}{' '}
          {total.problems > 0 && (
            <span className="text-gold">
              {t('{count, plural, one {# problem} other {# problems}}, and what is listed here was left out.', {
                count: total.problems,
              })}
            </span>
          )}
        </p>
        {children}
      </div>
      {total.problems > 0 && (
        <ul aria-label={t('Problems')} tabIndex={0} className="max-h-32 overflow-y-auto text-sm wrap-anywhere">
          <ProblemItems problems={problems} total={total.problems} />
        </ul>
      )}
    </section>
  );
}
