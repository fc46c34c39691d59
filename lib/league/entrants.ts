import { msg } from '../language/words';
import { Refusal } from '../refusal';
import type { Appearance, League } from './league';
import type { Night, NightScore } from './night';

// Who is who across the nights. A merge joins spellings, so it also holds for nights that are added later.

/** The appearances that share a name, the latest first. */
type Spelling = [NightScore, ...NightScore[]];

/** The first spelling gives the name. */
export type Entrant = [Spelling, ...Spelling[]];

function spellingsOf(nights: Night[]): Spelling[] {
  const found = new Map<string, Spelling>();
  for (const score of nights.flatMap(({ scores }) => scores)) {
    const key = score.key === null ? `id ${score.id}` : `name ${score.key}`;
    found.set(key, [score, ...(found.get(key) ?? [])]);
  }
  return [...found.values()];
}

/** `nights` come oldest first. */
export function entrantsOf({ merges }: League, nights: Night[]): Entrant[] {
  const spellings = spellingsOf(nights);
  const named = new Map(
    spellings.flatMap((one) => (one[0].key === null ? [] : one.map(({ id }) => [id, one] as const))),
  );
  const owners = new Map(spellings.map((one): [Spelling, Entrant] => [one, [one]]));
  for (const merge of merges) {
    const merged = merge.map((id) => named.get(id)).flatMap((one) => (one && owners.get(one)) ?? []);
    const [first, ...others] = new Set(merged);
    if (!first) continue;
    const entrant: Entrant = [first, ...others];
    for (const one of entrant) owners.set(one, entrant);
  }
  return [...new Set(owners.values())];
}

const idsOf = (scores: NightScore[]) => scores.map(({ id }) => id);

const nobody = (id: Appearance) => new Refusal('unknown-player', msg('This league has no entrant "{id}".', { id }));

const tidied = (league: League, merges: Appearance[][]): League => ({
  ...league,
  merges: merges.filter(({ length }) => length > 1),
});

/** It notes every appearance, so that the merge outlasts the deletion of one night. */
export function merged(league: League, nights: Night[], from: Appearance, into: Appearance): League | Refusal {
  const entrants = entrantsOf(league, nights).map((entrant) => entrant.flat());
  const [kept, joining] = [into, from].map((id) => entrants.find((scores) => idsOf(scores).includes(id)));
  if (!kept || !joining) return nobody(kept ? from : into);
  if (kept === joining) return league;
  const both = [...kept, ...joining];
  if (both.some(({ key }) => key === null))
    return new Refusal('not-allowed', msg('Someone who was forgotten cannot be merged.'));
  const ids = new Set(idsOf(both));
  const touches = (merge: Appearance[]) => merge.some((id) => ids.has(id));
  // Earlier merges may name nights that cannot be read just now.
  const merge = [...new Set([...ids, ...league.merges.filter(touches).flat()])];
  return tidied(league, [...league.merges.filter((one) => !touches(one)), merge]);
}

/** Makes that spelling an entrant of its own again. */
export function parted(league: League, nights: Night[], id: Appearance): League | Refusal {
  const ids = spellingsOf(nights)
    .map(idsOf)
    .find((spelling) => spelling.includes(id));
  if (!ids) return nobody(id);
  return tidied(
    league,
    league.merges.map((merge) => merge.filter((one) => !ids.includes(one))),
  );
}
