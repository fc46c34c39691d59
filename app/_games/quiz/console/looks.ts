import { msg } from '@/lib/language/words';

export const MARK_LOOKS = {
  right: 'bg-good-deep',
  half: 'bg-team-deep',
  part: 'bg-team-deep',
  wrong: 'bg-ink-700',
  check: 'bg-gold text-ink-950',
} as const;

export const MARK_NAMES = {
  right: msg('verdict|Right'),
  half: msg('verdict|Half'),
  wrong: msg('verdict|Wrong'),
} as const;
