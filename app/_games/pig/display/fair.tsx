import type { ReactNode } from 'react';
import { t } from '../../../_language/say';
import { useRoundName } from '../../../_display/round-name';
import { Heading, StageSet } from '../../../_display/set';

// Pig's own scenery: a race at a country fair.

interface FairProps {
  /** Goes after the round's name. */
  heading: string;
  /** Counts the throws, while the last of them is a bust. */
  bust: number | null;
  children: ReactNode;
}

export function Fair({ heading, bust, children }: FairProps) {
  const name = useRoundName(t('game|Pig'));
  return (
    <StageSet tone={bust === null ? 'pink' : 'rival'} className={bust === null ? undefined : `pig-shake-${bust % 2}`}>
      <i className="pig-bunting" />
      <Heading>{`${name} · ${heading}`}</Heading>
      {children}
    </StageSet>
  );
}

/** A pig at a gallop, with its snout on the right edge. */
export function Runner({ className }: { className: string }) {
  return (
    <svg aria-hidden viewBox="0 0 120 80" className={className} strokeLinecap="round" strokeLinejoin="round">
      <g fill="none" stroke="#f07fb4">
        <path d="M20 34c-12 2-16-10-9-12s6 10-8 9" strokeWidth="4" />
        <path d="M36 56 20 70M46 60l-8 14M72 60l8 14M82 56l16 13" strokeWidth="10" />
      </g>
      <g fill="#ffb8da" stroke="#640a3e" strokeWidth="3">
        <path d="M17 39C17 19 38 11 60 11s38 7 46 19h8q4 0 4 9t-4 10h-9C96 61 79 66 58 66S17 58 17 39Z" />
        <path d="M90 20Q86 4 72 3q-3 14 6 24" fill="#f07fb4" />
        <path d="M108 31v17M92 49q5 3 9 0" fill="none" />
      </g>
      <circle cx="95" cy="32" r="3.5" fill="#640a3e" />
    </svg>
  );
}
