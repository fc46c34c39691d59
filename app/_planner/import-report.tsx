import type { ReactNode } from 'react';
import { countOf } from '@/lib/words';
import type { Imported } from './import-rounds';
import { ProblemItems } from '../_packs/import/problem-items';

/** What became of a workbook. */
export function ImportReport({ imported, children }: { imported: Imported; children: ReactNode }) {
  const { name, items, problems, total } = imported;
  return (
    <section aria-label="Import" className="card border-gold! flex flex-col gap-2 p-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p role="status" className="font-bold wrap-anywhere">
          The file “<bdi>{name}</bdi>” gave {countOf(items.length, 'round')} and {countOf(total.questions, 'question')}.{' '}
          {total.problems > 0 && (
            <span className="text-gold">
              {countOf(total.problems, 'problem')}, and what is listed here was left out.
            </span>
          )}
        </p>
        {children}
      </div>
      {total.problems > 0 && (
        <ul aria-label="Problems" tabIndex={0} className="max-h-32 overflow-y-auto text-sm wrap-anywhere">
          <ProblemItems problems={problems} total={total.problems} />
        </ul>
      )}
    </section>
  );
}
