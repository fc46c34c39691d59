import { z } from 'zod';
import { asIssue } from '../../params';
import { msg } from '../../language/words';
import { withoutUndefined } from '../../objects';
import { COLOURS, PLAYERS } from './sides';

export const TURN_SECONDS = { min: 15, max: 3600 };
export const ROUNDS = { min: 1, max: 100 };
export const MINUTES = { min: 1, max: 720 };

const CLOCK = '([01]\\d|2[0-3]):[0-5]\\d';

/** The server may be in another time zone than the room, so a time of day says which it means. */
const timeOfDay = z
  .string()
  .regex(
    new RegExp(`^${CLOCK}(Z|[+-]${CLOCK})$`),
    asIssue(msg('Give a time with its offset from UTC, such as "21:30+01:00".')),
  );

export const settingsSchema = z.strictObject({
  territories: z.enum(['dealt', 'claimed']),
  /** How the starting armies are placed. */
  placing: z.enum(['turns', 'auto', 'together']),
  sets: z.enum(['rising', 'fixed']),
  fortify: z.enum(['adjacent', 'chain']),
  /** The defender rolls as many dice as they may, or chooses. */
  defence: z.enum(['most', 'choose']),
  /** Null for no clock. */
  turnSeconds: z.int().min(TURN_SECONDS.min).max(TURN_SECONDS.max).nullable(),
  goal: z.enum(['world', 'share', 'rounds', 'missions', 'capitals']),
  rounds: z.int().min(ROUNDS.min).max(ROUNDS.max),
  /** What becomes of a mission whose colour somebody else destroys. */
  targetFalls: z.enum(['territories', 'completes']),
  capitals: z.enum(['all', 'short']),
  /** Null to play on until the goal is met. */
  finish: z
    .union(
      [z.strictObject({ minutes: z.int().min(MINUTES.min).max(MINUTES.max) }), z.strictObject({ at: timeOfDay })],
      asIssue(
        msg('Give {length}, up to {most}, or a time such as {time}.', {
          length: '{ "minutes": 90 }',
          most: MINUTES.max,
          time: '{ "at": "21:30+01:00" }',
        }),
      ),
    )
    .nullable(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const optionsSchema = settingsSchema
  .extend({
    /** Left out, as many as are in the room. */
    players: z.int().min(PLAYERS.min).max(PLAYERS.max),
    /** By seat. Seats beyond the list take the colours that are left. */
    colours: z
      .array(z.enum(COLOURS))
      .refine(
        (colours) => new Set(colours).size === colours.length,
        asIssue(msg('No two players can share a colour.')),
      ),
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
  targetFalls: 'territories',
  capitals: 'all',
  finish: null,
};

export const settingsFrom = (options: Options): Settings =>
  settingsSchema.strip().parse({ ...DEFAULTS, ...withoutUndefined(options) });
