import { z } from 'zod';
import { asIssue } from '../../params';
import { msg } from '../../language/words';
import { POINTS, SECONDS } from '../../questions/question';

export const MAX_PLAYERS = 1000;

export const RANGES = {
  questions: { min: 1, max: 200 },
  seconds: SECONDS,
  points: POINTS,
  penalty: POINTS,
  autoSeconds: { min: 2, max: 120 },
  standingsEvery: { min: 1, max: 50 },
};

const whole = ({ min, max }: typeof POINTS) => z.int().min(min).max(max);
const halves = ({ min, max }: typeof POINTS) =>
  z
    .number()
    .min(min)
    .max(max)
    .multipleOf(0.5, asIssue(msg('Points go in halves.')));

/** These can be changed in mid-round, and the totals follow. */
export const adjustable = z.strictObject({
  /** To answer in. Null is no clock. */
  seconds: whole(RANGES.seconds).nullable(),
  /** A question closes once everyone has answered it. */
  closeEarly: z.boolean(),
  /** The round advances by itself, and an answer stays up this long. Null waits for the host. */
  autoSeconds: whole(RANGES.autoSeconds).nullable(),
  points: halves(RANGES.points),
  penalty: halves(RANGES.penalty),
  speed: z.boolean(),
  /** Several and order give a share for each part. */
  partial: z.boolean(),
  /** False leaves phones with letters alone. */
  onPhones: z.boolean(),
  /** The standings come by themselves after so many answers. Null leaves them to the host. */
  standingsEvery: whole(RANGES.standingsEvery).nullable(),
});

export const settingsSchema = adjustable.extend({
  questions: whole(RANGES.questions),
  pace: z.enum(['oneByOne', 'pub']),
});

export type Settings = z.infer<typeof settingsSchema>;

export const NO_SPEED_IN_A_PUB = msg(
  'Speed points need questions one by one, since a pub round’s answers can be changed to the end.',
);

export const clashes = ({ speed, pace }: Partial<Settings>): boolean => speed === true && pace === 'pub';

export const optionsSchema = settingsSchema
  .partial()
  .refine((options) => !clashes(options), asIssue(NO_SPEED_IN_A_PUB));

export type Options = z.infer<typeof optionsSchema>;

const DEFAULTS: Settings = {
  questions: 10,
  pace: 'oneByOne',
  seconds: null,
  closeEarly: false,
  autoSeconds: null,
  points: 1,
  penalty: 0,
  speed: false,
  partial: false,
  onPhones: true,
  standingsEvery: null,
};

export const withDefaults = (options: Options): Settings => ({ ...DEFAULTS, ...options });

/** Speed points and a round that runs itself both need a clock. */
const USUAL_SECONDS = 20;

export const secondsToAnswer = ({ seconds, speed, autoSeconds }: Settings): number | null =>
  seconds ?? (speed || autoSeconds !== null ? USUAL_SECONDS : null);
