import { z } from 'zod';
import { asIssue } from '../../params';
import type { Say } from '../../language/translator';
import { msg, type Words } from '../../language/words';
import { MAX_MONEY, POINTS, type Money } from '../../money';
import { Refusal } from '../../refusal';
import { tidyName } from '../../room/people/names';

export const money = z.int().min(-MAX_MONEY).max(MAX_MONEY);

const clockSeconds = z.int().min(1).max(3600);

const teamName = z
  .string()
  .max(2000)
  .transform((typed, context) => {
    const name = tidyName(typed);
    if (!(name instanceof Refusal)) return name;
    context.addIssue(asIssue(name.message));
    return z.NEVER;
  });

export const settingsSchema = z.strictObject({
  currency: z
    .string()
    .regex(
      new RegExp(`^([A-Z]{3}|${POINTS})$`),
      asIssue(msg('Use a three-letter currency code, or "{points}".', { points: POINTS })),
    ),
  perAnswer: money.min(1),
  /** Null for no limit. */
  maxAmount: money.min(1).nullable(),
  cashBuilderSeconds: clockSeconds,
  lockInSeconds: clockSeconds,
  finalSeconds: clockSeconds,
  teamName,
});

export type Settings = z.infer<typeof settingsSchema>;

export const PRESETS = {
  party: { perAnswer: 250, maxAmount: 100_00 },
  tv: { perAnswer: 1000_00, maxAmount: null },
} satisfies Record<string, Partial<Settings>>;

/** What is stored, in any language, until the host names the team. */
// eslint-disable-next-line showcaller/prose -- saved games and the API hold it, and `teamNameOf` translates it
export const UNNAMED_TEAM = 'The team';

export const teamNameOf = ({ teamName }: Settings): Words => (teamName === UNNAMED_TEAM ? msg('The team') : teamName);

const DEFAULT_SETTINGS: Settings = {
  currency: 'GBP',
  ...PRESETS.party,
  cashBuilderSeconds: 60,
  lockInSeconds: 5,
  finalSeconds: 120,
  teamName: UNNAMED_TEAM,
};

export function localOptions(say: Say) {
  const currency = say(msg('code of the usual currency|GBP'));
  return currency === DEFAULT_SETTINGS.currency ? {} : { currency };
}

/** Holds an amount, negative ones too, to the largest that can be played for. */
export function capped(amount: Money, { maxAmount }: Settings): Money {
  const limit = maxAmount ?? MAX_MONEY;
  return Math.max(-limit, Math.min(limit, amount));
}

export const jumpSchema = z.strictObject({
  round: z.enum(['cashBuilder', 'headToHead', 'finalChase', 'chaserRound']),
  /** The contestant's seat, from 1. */
  seat: z.int().min(1).max(4).optional(),
  /** The Cash Builder's amount for a Head to Head, or the pot for a Final Chase. Left out, it is as it stands. */
  amount: money.min(0).optional(),
  /** The team's steps as the round starts. */
  headStart: z.int().min(0).max(99).optional(),
});

export type Jump = z.infer<typeof jumpSchema>;

export const optionsSchema = settingsSchema.partial().extend({
  preset: z.enum(['party', 'tv']).optional(),
  startAt: jumpSchema.optional(),
});

export type Options = z.infer<typeof optionsSchema>;

export function settingsFrom({ preset = 'party', startAt: _, ...chosen }: Options): Settings {
  return { ...DEFAULT_SETTINGS, ...PRESETS[preset], ...chosen };
}
