import { z } from 'zod';
import { asIssue } from '../params';
import { msg } from '../language/words';
import { Refusal } from '../refusal';
import { line } from '../room/define-action';

// What is kept of a league. It holds nobody's name, so deleting a room or forgetting a person leaves none here.

export const MAX_LEAGUES = 200;
export const MAX_NIGHTS = 200;
const LONGEST_NAME = 60;

export const leagueSettings = z.strictObject({
  name: line(LONGEST_NAME).refine((name) => name.trim() !== '', asIssue(msg('Type a name first.'))),
  /** How many of each entrant's nights count. Null is all. */
  best: z.int().min(1).max(MAX_NIGHTS).nullable(),
});

export const newLeagueSchema = leagueSettings.partial({ best: true });

const appearance = z.string().max(60);

export const mergeSchema = z.strictObject({ from: appearance, into: appearance });
export const partSchema = z.strictObject({ spelling: appearance });

export const leagueSchema = leagueSettings.extend({
  /** `stamp` tells the room from a later one that is given its code. */
  nights: z.array(z.strictObject({ code: z.string(), stamp: z.string() })),
  /** Each lists appearances whose spellings are one entrant's. The first gives the name. */
  merges: z.array(z.array(z.string())),
});

export type League = z.infer<typeof leagueSchema>;

/** One entrant on one night, as `CODE:id`. */
export type Appearance = string;

export const appearanceOf = (code: string, entrant: string): Appearance => `${code}:${entrant}`;

export function withoutNight(league: League, code: string): League {
  const merges = league.merges.map((merge) => merge.filter((id) => !id.startsWith(appearanceOf(code, ''))));
  const nights = league.nights.filter((night) => night.code !== code);
  return { ...league, nights, merges: merges.filter(({ length }) => length > 1) };
}

/** It takes the place of a deleted room that had its code. */
export function withNight(before: League, night: League['nights'][number]): League | Refusal {
  if (before.nights.some(({ stamp }) => stamp === night.stamp)) return before;
  const league = withoutNight(before, night.code);
  if (league.nights.length >= MAX_NIGHTS)
    return new Refusal(
      'too-large',
      msg('A league has up to {most, plural, one {# night} other {# nights}}.', { most: MAX_NIGHTS }),
    );
  return { ...league, nights: [...league.nights, night] };
}
