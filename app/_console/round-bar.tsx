import type { ReactNode } from 'react';

/** The strip at the head of a game's panel: the round, who plays it, and its figures. */
export function RoundBar({ round, who, children }: { round: string; who: string; children?: ReactNode }) {
  return (
    <header className="card flex min-h-20 shrink-0 items-center gap-6 px-4 py-1.5">
      <div className="mr-auto min-w-0">
        <h2 className="caption text-gold text-xs whitespace-nowrap">{round}</h2>
        <p title={who} className="truncate text-xl font-bold">
          {who}
        </p>
      </div>
      {children}
    </header>
  );
}

export function Figure({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div role="group" aria-label={label} className="shrink-0 text-center">
      <p className="caption text-mist text-[11px]">{label}</p>
      <div className="flex items-center justify-center gap-2 text-2xl font-extrabold">{children}</div>
    </div>
  );
}
