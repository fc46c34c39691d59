export const PARTS = [
  'peers',
  'display',
  'answers',
  'growth',
  'quiz',
  'footprint',
  'rooms',
  'full',
  'ceiling',
  'long',
  'keys',
  'frames',
  'script',
] as const;

export type Part = (typeof PARTS)[number];

export interface Settings {
  /** Small sizes and few samples: enough to see that a part works. */
  quick: boolean;
  /** The folder for the profiles of Showcaller's servers. */
  cpuProf?: string;
  /** Passed to Showcaller's servers. */
  flags: string[];
  rooms?: number;
  servers: number;
  spread: boolean;
  generators: number;
  /** How long `keys` and `frames` play each game. */
  seconds?: number;
  headed: boolean;
}
