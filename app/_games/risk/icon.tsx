const STROKES = {
  plus: 'M4 10h12M10 4v12',
  minus: 'M4 10h12',
  back: 'M17 10H4M9 4l-6 6 6 6',
  infantry: 'M9 2a2 2 0 1 0 .01 0M6 9h6v4H6zM7.5 13v5M10.5 13v5M15.5 2v11H12',
  cavalry: 'M6 18c0-4 3-5 3-8l-4 1.5L3 9l6-5 1-2c5 2 7 8 6 16z',
  artillery: 'M3 9l13-6 2 3-6 4M8 10a4 4 0 1 0 .01 0M4 15l-3 3',
  wild: 'M10 2l2 6 6 2-6 2-2 6-2-6-6-2 6-2z',
};

/** The icon library would cost a phone 3 KB for these. */
export const Icon = ({ of, className = 'size-5' }: { of: keyof typeof STROKES; className?: string }) => (
  <svg
    aria-hidden
    viewBox="0 0 20 20"
    strokeLinecap="round"
    strokeLinejoin="round"
    className={`fill-none stroke-current stroke-[1.7] ${className}`}
  >
    <path d={STROKES[of]} />
  </svg>
);
