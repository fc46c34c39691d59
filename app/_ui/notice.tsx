import type { ReactNode } from 'react';
import { Logo } from './logo';

/** A page that is one short thing: a form, or why nothing else can be shown. */
export function Notice({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <main className="house-lights grid min-h-dvh grid-cols-1 place-items-center p-safe-5">
      <div className="flex w-full max-w-sm flex-col gap-5 text-center">
        <a href="/" className="text-xl">
          <Logo />
        </a>
        <h1 className="text-2xl font-bold text-balance">{title}</h1>
        {children}
      </div>
    </main>
  );
}
