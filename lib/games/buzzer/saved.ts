import { z } from 'zod';
import { asIssue } from '../../params';
import { msg, type Words } from '../../language/words';
import { questionSchema } from '../../questions/schema';
import type { PersonId } from '../../engine/action';
import { tidyName } from '../../room/people/names';
import { MAX_PLAYERS, RANGES, settingsSchema, within } from './settings';
import { sideSchema } from './sides';
import type { Asking, Buzzer, Revealed } from './state';
import { MAX_TEAMS } from '../../room/teams/state';
import { entrySchema } from './highlights';

const distinct = (items: unknown[]) => new Set(items).size === items.length;

function faultInRace(state: Asking | Revealed): Words | false {
  const { openedAt, order, early, hammered } = state.race;
  const presses = [...order, ...hammered];
  const won = state.phase === 'revealed' && state.won ? [state.won.side] : [];
  if ([...presses.map(({ side }) => side), ...early, ...state.out, ...won].some((side) => side >= state.scores.length))
    return msg('It names a side that is not playing.');
  if (presses.some(({ by }) => by !== null && by >= state.players.length)) return msg('A buzz belongs to nobody.');
  if (![order.map(({ side }) => side), early, state.out].every(distinct)) return msg('It lists a side twice.');
  const before = (place: number) => order[place - 1]?.at ?? openedAt ?? Infinity;
  return order.some(({ at }, place) => at < before(place)) && msg('The buzzes are out of order.');
}

function faultIn(state: Buzzer): Words | false {
  const { players, teams, teamOf, scores, number } = state;
  if (teams.length === 1) return msg('One team has no rival.');
  if (scores.length !== (teams.length || players.length)) return msg('Each side needs one score.');
  if (teamOf.length !== players.length || teamOf.some((team) => team !== null && team >= teams.length))
    return msg('Someone is in a team that is not playing.');
  if (number > state.settings.questions || (number === 0) !== (state.phase === 'lineUp'))
    return msg('The question does not fit the number of questions.');
  return 'race' in state && faultInRace(state);
}

function state(person: z.ZodType<PersonId, string>): z.ZodType<Buzzer> {
  const instant = z.number().min(0);
  const sides = z.array(sideSchema).max(MAX_PLAYERS);
  const press = z.strictObject({ side: sideSchema, by: sideSchema.nullable(), at: instant });
  const name = z
    .string()
    .max(2000)
    .refine((typed) => tidyName(typed) === typed, asIssue(msg('That is no name for a team.')));
  const match = {
    settings: settingsSchema,
    players: z.array(person).max(MAX_PLAYERS),
    teams: z.array(name.nullable()).max(MAX_TEAMS),
    teamOf: z.array(sideSchema.nullable()),
    scores: z.array(within(RANGES.score)),
    number: z.int().min(0),
    planned: within(RANGES.questions).nullable(),
    serial: z.int().min(0).max(1_000_000),
  };
  const race = z.strictObject({
    openedAt: instant.nullable(),
    pending: z.array(press).max(0),
    order: z.array(press).max(MAX_PLAYERS),
    early: sides,
    hammered: z.array(press).max(2 * MAX_PLAYERS),
  });
  const asked = { ...match, question: questionSchema.nullable(), race, out: sides };
  const won = z.strictObject({ side: sideSchema, points: within(RANGES.points) }).nullable();
  return z
    .discriminatedUnion('phase', [
      z.strictObject({ ...match, phase: z.enum(['lineUp', 'over']) }),
      z.strictObject({ ...asked, phase: z.literal('asking') }),
      z.strictObject({ ...asked, phase: z.literal('revealed'), won }),
    ])
    .superRefine((parsed, context) => {
      const fault = faultIn(parsed);
      if (fault) context.addIssue(asIssue(fault));
    });
}

export const saved = { state, entry: () => entrySchema, seats: ({ players }: Buzzer) => ({ player: players }) };
