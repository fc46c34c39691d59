import type { ReactNode } from 'react';
import { classes } from '../_ui/classes';
import { FitText } from '../_ui/fit-text';

/** The phone when there is nothing to press: what is going on, and what comes next. */
export function Waiting({ title, tone, children }: { title: string; tone?: string; children?: ReactNode }) {
  return (
    <div
      role="status"
      className={classes(
        'flex min-h-0 flex-1 flex-col justify-center gap-[min(0.75rem,1.5dvh)] rounded-3xl px-5 py-[min(1.25rem,2dvh)] text-center',
        tone ?? 'bg-ink-800/70',
      )}
    >
      <FitText max={44} min={16} className="headline h-32 min-h-6! shrink">
        {title}
      </FitText>
      <div className="max-h-[85%] shrink-0 touch-pan-y overflow-y-auto text-lg font-medium text-balance wrap-anywhere">
        {children}
      </div>
    </div>
  );
}
