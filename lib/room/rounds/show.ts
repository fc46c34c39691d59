import { z } from 'zod';
import { asIssue } from '../../params';
import { msg } from '../../language/words';
import { Refusal } from '../../refusal';
import { line, typedName } from '../define-action';
import { sayIn, type Room, type Site } from '../room';
import { brandSchema } from '../stage/branding-actions';
import { LONGEST } from '../stage/state';
import { reform } from '../teams/forming';
import { namedAsStored, resized } from '../teams/lineup';
import { JOININGS, MAX_TEAMS, type Lineup } from '../teams/state';
import { itemsSchema } from './items';
import { withUpcoming } from './order';
import type { Say } from '../../language/translator';

/** An evening, prepared without a room. */
export const showSchema = z.strictObject({
  name: line(LONGEST.title).min(1, asIssue(msg('Give the show a name.'))),
  /** What it leaves out comes from the host's default brand. */
  brand: brandSchema.partial().default({}),
  /** Each team's name, or null for one that names itself. Empty when everyone plays alone. */
  teams: z
    .array(typedName.nullable())
    .max(MAX_TEAMS)
    .refine(({ length }) => length !== 1, asIssue(msg('One team has no rival.')))
    .default([]),
  joining: z.enum(JOININGS).default('chosen'),
  jokers: z.boolean().default(false),
  items: itemsSchema.default([]),
});

export type Show = z.infer<typeof showSchema>;

const withNames = (lineup: Lineup, names: Show['teams'], say: Say) =>
  names.reduce<Lineup | Refusal>(
    (now, name, team) => (name === null || now instanceof Refusal ? now : namedAsStored(now, team, name, say)),
    resized(lineup, names.length),
  );

/** A new room with its own copy of a show, or why the show cannot be played. */
export function withShow(room: Room, site: Site, { name, brand, teams, joining, jokers, items }: Show): Room | Refusal {
  const preferences = { ...room.preferences, brand: { ...room.preferences.brand, title: name, ...brand } };
  const teamRules = { declared: teams.length > 0, joining };
  const say = sayIn(room, site);
  const formed = reform({ ...room, preferences, teamRules, jokers }, say, (lineup) => withNames(lineup, teams, say));
  return formed instanceof Refusal ? formed : withUpcoming(formed, site, items);
}
