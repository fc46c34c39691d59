import type { ReactNode } from 'react';
import { classes } from '../_ui/classes';
import { FitText } from '../_ui/fit-text';

/** The phone when there is nothing to press: what is going on, and what comes next. */
export function Waiting({ title, tone, children }: { title: string; tone?: string; children?: ReactNode }) {
  return (
    <div
      role="status"
      className={classes(
        'flex min-h-0 flex-1 flex-col justify-center gap-3 rounded-3xl p-5 text-center',
        tone ?? 'bg-ink-800/60',
      )}
    >
      <FitText max={44} min={16} className="headline h-32 shrink">
        {title}
      </FitText>
      <div className="text-lg font-medium text-balance wrap-anywhere">{children}</div>
    </div>
  );
}
