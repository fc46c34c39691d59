export function Mark({ className }: { className?: string }) {
  return (
    <svg viewBox="4 2 24 27" aria-hidden className={className}>
      <path d="M14 5h4l8 19H6z" className="fill-gold/45" />
      <ellipse cx="16" cy="24" rx="10" ry="3.5" className="fill-gold" />
      <circle cx="16" cy="6" r="3" fill="#fff" />
    </svg>
  );
}

/** Takes its size from the text around it. */
export function Logo() {
  return (
    <span className="headline inline-flex items-center gap-[0.35em]">
      <Mark className="h-[1.3em]" />
      Showcaller
    </span>
  );
}
