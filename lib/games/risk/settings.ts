import { z } from 'zod';
import { COLOURS, PLAYERS } from './sides';

export const TURN_SECONDS = { min: 15, max: 3600 };
export const ROUNDS = { min: 1, max: 100 };

export const settingsSchema = z.strictObject({
  territories: z.enum(['dealt', 'claimed']),
  /** How the starting armies are placed. */
  placing: z.enum(['turns', 'auto']),
  sets: z.enum(['rising', 'fixed']),
  fortify: z.enum(['adjacent', 'chain']),
  /** The defender rolls as many dice as they may, or chooses. */
  defence: z.enum(['most', 'choose']),
  /** Null for no clock. */
  turnSeconds: z.int().min(TURN_SECONDS.min).max(TURN_SECONDS.max).nullable(),
  goal: z.enum(['world', 'share', 'rounds']),
  rounds: z.int().min(ROUNDS.min).max(ROUNDS.max),
});

export type Settings = z.infer<typeof settingsSchema>;

export const optionsSchema = settingsSchema
  .extend({
    /** Left out, as many as are in the room. */
    players: z.int().min(PLAYERS.min).max(PLAYERS.max),
    /** By seat. Seats beyond the list take the colours that are left. */
    colours: z
      .array(z.enum(COLOURS))
      .refine((colours) => new Set(colours).size === colours.length, 'No two players can share a colour.'),
  })
  .partial();

export type Options = z.infer<typeof optionsSchema>;

const DEFAULTS: Settings = {
  territories: 'dealt',
  placing: 'turns',
  sets: 'rising',
  fortify: 'adjacent',
  defence: 'most',
  turnSeconds: null,
  goal: 'world',
  rounds: 10,
};

export const settingsFrom = (options: Options): Settings => settingsSchema.strip().parse({ ...DEFAULTS, ...options });
