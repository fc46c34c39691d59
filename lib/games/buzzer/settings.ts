import { z } from 'zod';
import { teamCount } from '../../room/teams/lineup';

export const MAX_PLAYERS = 500;

/** How many sides have a key on the laptop. */
export const KEYED_SIDES = 9;

export const RANGES = {
  questions: { min: 1, max: 200 },
  points: { min: 1, max: 1000 },
  penalty: { min: 0, max: 1000 },
  // Any shorter, and a lockout would end before an honest finger had landed.
  lockoutMs: { min: 500, max: 10_000 },
  score: { min: -1_000_000, max: 1_000_000 },
};

export const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

/** All of these can be changed in mid-game. */
export const settingsSchema = z.strictObject({
  questions: within(RANGES.questions),
  source: z.enum(['packs', 'host']),
  /** False keeps a question's words off the screens until its answer is shown. */
  showText: z.boolean(),
  points: within(RANGES.points),
  penalty: within(RANGES.penalty),
  lockoutMs: within(RANGES.lockoutMs),
  /** How people come by a team. */
  joining: z.enum(['chosen', 'dealt']),
});

export type Settings = z.infer<typeof settingsSchema>;

export const optionsSchema = settingsSchema.extend({ teams: teamCount }).partial();

export type Options = z.infer<typeof optionsSchema>;

const DEFAULTS: Required<Options> = {
  questions: 10,
  source: 'packs',
  showText: true,
  points: 10,
  penalty: 0,
  lockoutMs: 1000,
  joining: 'chosen',
  teams: 0,
};

export const withDefaults = (options: Options): Required<Options> => ({ ...DEFAULTS, ...options });
