import { z } from 'zod';
import { asIssue } from '../../params';
import { msg, type Words } from '../../language/words';
import type { PersonId } from '../../engine/action';
import { faultInLineup, savedLineup } from '../../engine/sides';
import { markFault } from './marks';
import { markSchema, MAX_COLUMNS, MAX_PLAYERS, settingsSchema } from './settings';
import { PHASES, type Paper } from './state';

function faultIn({ phase, settings, players, teams, marks }: Paper): Words | false {
  if (marks.length !== (teams.length || players.length)) return msg('Each side needs one row of marks.');
  if (marks.some((row) => row.length !== settings.columns)) return msg('A row does not fit the columns.');
  const given = marks.flat().filter((mark) => mark !== null);
  if (given.some((mark) => markFault(mark, settings.most))) return msg('A mark is more than a cell can hold.');
  return phase === 'writing' && given.length > 0 && msg('It has marks before marking has begun.');
}

function state(person: z.ZodType<PersonId, string>): z.ZodType<Paper> {
  return z
    .strictObject({
      phase: z.enum(PHASES),
      settings: settingsSchema,
      ...savedLineup(person, MAX_PLAYERS),
      marks: z.array(z.array(markSchema.nullable()).max(MAX_COLUMNS)).max(MAX_PLAYERS),
    })
    .superRefine((parsed, context) => {
      const fault = faultInLineup(parsed) || faultIn(parsed);
      if (fault) context.addIssue(asIssue(fault));
    });
}

export const saved = { state, seats: ({ players }: Paper) => ({ player: players }) };
