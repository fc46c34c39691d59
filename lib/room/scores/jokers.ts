import { z } from 'zod';
import { msg } from '../../language/words';
import { notNow, Refusal } from '../../refusal';
import { personId, roomAction } from '../define-action';
import { changePerson, findPerson, nobody } from '../people/roster';
import { gameOf, type Room, type Site } from '../room';
import { itemId } from '../rounds/items';
import { roundInPlay } from '../rounds/order';
import type { Round } from '../rounds/state';
import { changeTeam, entrantOf, findTeam } from '../teams/teams';

/** The rounds that a joker can still be played on, or taken back from. */
export function jokerRounds(room: Room, site: Site): Round[] {
  if (!room.jokers) return [];
  const { play } = room;
  const waiting = play && gameOf(play, site).scoring.waiting?.(play.state) ? roundInPlay(room) : undefined;
  return [...(waiting ? [waiting] : []), ...room.upcoming].filter(
    (item): item is Round => item.kind === 'round' && !item.unplanned && !item.skipped && item.counts !== 'none',
  );
}

/** Where an entrant's joker stands, or null while they hold it. One on a round that was dropped is theirs again. */
export function jokerOf(room: Room, open: Round[], joker: string | null | undefined) {
  const chosen = open.find(({ id }) => id === joker);
  const round = joker && (chosen ?? room.played.find(({ id }) => id === joker));
  return round ? { round: round.id, title: round.title, spent: !chosen } : null;
}

export const jokerActions = [
  roomAction({
    id: 'room.allowJokers',
    label: msg('Allow jokers, or stop allowing them'),
    params: z.strictObject({ on: z.boolean() }),
    run: (room, { on }) => ({ ...room, jokers: on }),
  }),
  roomAction({
    id: 'room.playJoker',
    label: msg('Play a joker on a round, or take it back'),
    params: z.strictObject({ round: itemId.nullable(), entrant: personId.optional() }),
    roles: ['operator', 'player'],
    blocked: ({ jokers }) => !jokers && notNow(msg('There are no jokers tonight.')),
    run(room, { round, entrant }, { actor, site, cue }) {
      if (actor.role === 'player' && entrant !== undefined && entrant !== actor.id)
        return new Refusal('forbidden', msg('You can play only your own joker.'));
      const id = actor.role === 'player' ? actor.id : entrant;
      if (id === undefined) return new Refusal('bad-params', msg('entrant: Say whose joker it is.'));
      const holder = findTeam(room, id) ?? entrantOf(room, id);
      if (!holder) return findPerson(room, id) ? notNow(msg('A joker belongs to a team. Pick one first.')) : nobody(id);
      const open = jokerRounds(room, site);
      const held = jokerOf(room, open, holder.joker);
      if (held?.spent) return notNow(msg('That joker has been played, on {title}.', { title: held.title }));
      if (round !== null && !open.some((one) => one.id === round))
        return notNow(msg('A joker is for a round that counts, before its first question.'));
      if (round !== null && round !== held?.round) cue('joker');
      const change = { joker: round };
      return 'number' in holder ? changeTeam(room, holder.id, change) : changePerson(room, holder.id, change);
    },
  }),
];
