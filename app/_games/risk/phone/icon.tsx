const STROKES = { plus: 'M4 10h12M10 4v12', minus: 'M4 10h12', back: 'M17 10H4M9 4l-6 6 6 6' };

/** The icon library would cost a phone 2 KB for these three. */
export const Icon = ({ of }: { of: keyof typeof STROKES }) => (
  <svg aria-hidden viewBox="0 0 20 20" className="size-5 fill-none stroke-current stroke-2" strokeLinecap="round">
    <path d={STROKES[of]} />
  </svg>
);
