import type { Options } from '@/lib/games/risk/settings';

/** Resolves with the reason if the change is refused. */
export type Change = (chosen: Options) => Promise<string | null>;
