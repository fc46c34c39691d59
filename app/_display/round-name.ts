import { createContext, use } from 'react';

/** The title of the prepared round that is being played. */
export const RoundName = createContext<string | null>(null);

/** What the host called this round, or `generic` for a game off the cuff. */
export const useRoundName = (generic: string): string => use(RoundName) ?? generic;
