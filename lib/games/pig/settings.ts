import { z } from 'zod';

/** The solver's time and memory grow with the cube of the goal. */
export const GOALS = { min: 10, max: 200 };

export const MAX_TURNS_PLAYERS = 8;
export const MAX_EVERYONE_PLAYERS = 500;

export const settingsSchema = z.strictObject({
  mode: z.enum(['turns', 'everyone']),
  dice: z.literal([1, 2]),
  goal: z.int().min(GOALS.min).max(GOALS.max),
  /** Shows each side's chance of winning, in a game that has been solved. */
  odds: z.boolean(),
  rounds: z.int().min(1).max(20),
  holdSeconds: z.int().min(1).max(60),
});

export type Settings = z.infer<typeof settingsSchema>;

export const optionsSchema = settingsSchema.partial();

export type Options = z.infer<typeof optionsSchema>;

const DEFAULTS: Settings = { mode: 'turns', dice: 1, goal: 100, odds: true, rounds: 5, holdSeconds: 5 };

export const settingsFrom = (options: Options): Settings => ({ ...DEFAULTS, ...options });
