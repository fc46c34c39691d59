import { z } from 'zod';
import type { PersonId } from '../../engine/action';
import { tidyName } from '../../room/people/names';
import { MAX_TEAMS } from '../../room/teams/state';
import { markFault } from './marks';
import { markSchema, MAX_COLUMNS, MAX_PLAYERS, settingsSchema } from './settings';
import { PHASES, type Paper } from './state';

function faultIn({ phase, settings, players, teams, teamOf, marks }: Paper): string | false {
  if (marks.length !== (teams.length || players.length)) return 'Each side needs one row of marks.';
  if (marks.some((row) => row.length !== settings.columns)) return 'A row does not fit the columns.';
  if (teamOf.length !== players.length || teamOf.some((team) => team !== null && team >= teams.length))
    return 'Someone is in a team that is not playing.';
  const given = marks.flat().filter((mark) => mark !== null);
  if (given.some((mark) => markFault(mark, settings.most))) return 'A mark is more than a cell can hold.';
  return phase === 'writing' && given.length > 0 && 'It has marks before marking has begun.';
}

function state(person: z.ZodType<PersonId, string>): z.ZodType<Paper> {
  const name = z
    .string()
    .max(2000)
    .refine((typed) => tidyName(typed) === typed, 'That is no name for a team.');
  return z
    .strictObject({
      phase: z.enum(PHASES),
      settings: settingsSchema,
      players: z.array(person).max(MAX_PLAYERS),
      teams: z.array(name.nullable()).max(MAX_TEAMS),
      teamOf: z.array(z.int().min(0).nullable()),
      marks: z.array(z.array(markSchema.nullable()).max(MAX_COLUMNS)).max(MAX_PLAYERS),
    })
    .superRefine((parsed, context) => {
      const fault = faultIn(parsed);
      if (fault) context.addIssue(fault);
    });
}

export const saved = { state, seats: ({ players }: Paper) => ({ player: players }) };
