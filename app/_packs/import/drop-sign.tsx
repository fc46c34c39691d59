/** Covers the page while a file is dragged over it. */
export const DropSign = ({ children }: { children: string }) => (
  <p className="bg-ink-950/85 border-gold headline pointer-events-none fixed inset-3 z-20 grid place-items-center rounded-3xl border-4 border-dashed p-6 text-center text-4xl">
    {children}
  </p>
);
