import { classes } from './classes';

/** A playing card with a jester's cap. */
export function JokerCard({ className }: { className: string }) {
  return (
    <svg aria-hidden viewBox="0 0 72 100" className={classes('shrink-0', className)}>
      <rect x="1" y="1" width="70" height="98" rx="8" fill="#fbf7ec" stroke="#27305e" strokeWidth="2" />
      <path d="M20 62C20 48 16 42 10 46 12 30 30 32 36 62Z" fill="#e0132f" />
      <path d="M52 62C52 48 56 42 62 46 60 30 42 32 36 62Z" fill="#1c63ff" />
      <path d="M26 62C26 44 30 30 36 20 42 30 46 44 46 62Z" fill="#0e9a55" />
      <g fill="#f0a010">
        <circle cx="10" cy="50" r="5" />
        <circle cx="62" cy="50" r="5" />
        <circle cx="36" cy="18" r="5" />
        <rect x="17" y="60" width="38" height="9" rx="3" />
      </g>
      <path d="M36 76l6 8-6 8-6-8Z" fill="#e0132f" />
    </svg>
  );
}
