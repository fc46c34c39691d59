export const MARK_LOOKS = {
  right: 'bg-good-deep',
  half: 'bg-team-deep',
  part: 'bg-team-deep',
  wrong: 'bg-ink-700',
  check: 'bg-gold text-ink-950',
} as const;

export const MARK_NAMES = { right: 'Right', half: 'Half', wrong: 'Wrong' } as const;
